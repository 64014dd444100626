formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: duplicates-made-by-update
  about: An update that duplicates an item takes the item from its applier, and the applier loses the fields below it; changing one copy modifies the leaf.
  steps:
  - op: apply
    manager: a
    input:
      apiVersion: v1
      kind: ConfigMap
      metadata: {name: x, finalizers: [x.io/a]}
      data: {k: "1"}
    expect:
      changed: true
      object:
        kind: ConfigMap
        apiVersion: v1
        metadata:
          name: x
          namespace: default
          finalizers: [x.io/a]
          managedFields:
          - manager: a
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:data': {'f:k': {}}, 'f:metadata': {'f:finalizers': {'v:"x.io/a"': {}}}}
        data: {k: "1"}
  - op: merge-patch
    manager: u
    input: {metadata: {finalizers: [x.io/a, x.io/a]}}
    expect:
      changed: true
      object:
        kind: ConfigMap
        apiVersion: v1
        metadata:
          name: x
          namespace: default
          finalizers: [x.io/a, x.io/a]
          managedFields:
          - manager: a
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:data': {'f:k': {}}}
          - manager: u
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:02Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:metadata': {'f:finalizers': {'v:"x.io/a"': {}}}}
        data: {k: "1"}
  - op: merge-patch
    manager: w
    input: {metadata: {finalizers: [x.io/a, x.io/a, x.io/a]}}
    expect:
      changed: true
      object:
        kind: ConfigMap
        apiVersion: v1
        metadata:
          name: x
          namespace: default
          finalizers: [x.io/a, x.io/a, x.io/a]
          managedFields:
          - manager: a
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:data': {'f:k': {}}}
          - manager: w
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:03Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:metadata': {'f:finalizers': {'v:"x.io/a"': {}}}}
        data: {k: "1"}
  - op: apply
    manager: a
    input: {apiVersion: v1, kind: ConfigMap, metadata: {name: x}, data: {k: "1"}}
    expect:
      changed: false
      object:
        kind: ConfigMap
        apiVersion: v1
        metadata:
          name: x
          namespace: default
          finalizers: [x.io/a, x.io/a, x.io/a]
          managedFields:
          - manager: a
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:data': {'f:k': {}}}
          - manager: w
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:03Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:metadata': {'f:finalizers': {'v:"x.io/a"': {}}}}
        data: {k: "1"}
  - op: merge-patch
    manager: u
    input: {metadata: {finalizers: [x.io/a]}}
    expect:
      changed: true
      object:
        kind: ConfigMap
        apiVersion: v1
        metadata:
          name: x
          namespace: default
          finalizers: [x.io/a]
          managedFields:
          - manager: a
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:data': {'f:k': {}}}
          - manager: u
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:05Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:metadata': {'f:finalizers': {'v:"x.io/a"': {}}}}
        data: {k: "1"}
