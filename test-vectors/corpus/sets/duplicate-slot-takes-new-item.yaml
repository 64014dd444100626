formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: duplicate-slot-takes-new-item
  about: After the last shared item, a spare copy of a shared item gives its place to the next new item.
  steps:
  - op: create
    manager: u
    input:
      apiVersion: v1
      kind: ConfigMap
      metadata: {name: x, finalizers: [x.io/a, x.io/p, x.io/a, x.io/q]}
    expect:
      changed: true
      object:
        kind: ConfigMap
        apiVersion: v1
        metadata:
          name: x
          namespace: default
          finalizers: [x.io/a, x.io/p, x.io/a, x.io/q]
          managedFields:
          - manager: u
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"x.io/a"': {}, 'v:"x.io/p"': {}, 'v:"x.io/q"': {}}}}
  - op: apply
    manager: a
    force: true
    input:
      apiVersion: v1
      kind: ConfigMap
      metadata: {name: x, finalizers: [x.io/a, x.io/m, x.io/n]}
    expect:
      changed: true
      object:
        kind: ConfigMap
        apiVersion: v1
        metadata:
          name: x
          namespace: default
          finalizers: [x.io/a, x.io/p, x.io/m, x.io/q, x.io/n]
          managedFields:
          - manager: a
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:02Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:metadata': {'f:finalizers': {'v:"x.io/a"': {}, 'v:"x.io/m"': {}, 'v:"x.io/n"': {}}}}
          - manager: u
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"x.io/p"': {}, 'v:"x.io/q"': {}}}}
