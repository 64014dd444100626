formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: finalizer-set
  about: The same finalizer again changes nothing.
  steps:
  - op: apply
    manager: operator
    force: true
    input:
      apiVersion: v1
      kind: ConfigMap
      metadata: {finalizers: [example.com/a], name: x}
      data: {a: b}
    expect:
      changed: true
      object:
        kind: ConfigMap
        apiVersion: v1
        metadata:
          name: x
          namespace: default
          finalizers: [example.com/a]
          managedFields:
          - manager: operator
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:data': {'f:a': {}}, 'f:metadata': {'f:finalizers': {'v:"example.com/a"': {}}}}
        data: {a: b}
  - op: apply
    manager: operator
    force: true
    input:
      apiVersion: v1
      kind: ConfigMap
      metadata: {finalizers: [example.com/a], name: x}
      data: {a: b}
    expect:
      changed: false
      object:
        kind: ConfigMap
        apiVersion: v1
        metadata:
          name: x
          namespace: default
          finalizers: [example.com/a]
          managedFields:
          - manager: operator
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:data': {'f:a': {}}, 'f:metadata': {'f:finalizers': {'v:"example.com/a"': {}}}}
        data: {a: b}
