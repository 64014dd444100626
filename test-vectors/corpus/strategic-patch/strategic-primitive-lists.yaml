formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: strategic-primitive-lists
  about: A merge list of scalars is a union with new values first; $deleteFromPrimitiveList removes values.
  steps:
  - op: create
    manager: u
    input: {apiVersion: v1, kind: ConfigMap, metadata: {name: x, finalizers: [x.io/a, x.io/b]}}
    expect:
      changed: true
      object:
        kind: ConfigMap
        apiVersion: v1
        metadata:
          name: x
          namespace: default
          finalizers: [x.io/a, x.io/b]
          managedFields:
          - manager: u
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"x.io/a"': {}, 'v:"x.io/b"': {}}}}
  - op: strategic-patch
    manager: p
    input: {metadata: {finalizers: [x.io/c]}}
    expect:
      changed: true
      object:
        kind: ConfigMap
        apiVersion: v1
        metadata:
          name: x
          namespace: default
          finalizers: [x.io/c, x.io/a, x.io/b]
          managedFields:
          - manager: u
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"x.io/a"': {}, 'v:"x.io/b"': {}}}}
          - manager: p
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:02Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:metadata': {'f:finalizers': {'v:"x.io/c"': {}}}}
  - op: strategic-patch
    manager: p
    input: {metadata: {$deleteFromPrimitiveList/finalizers: [x.io/a, x.io/z]}}
    expect:
      changed: true
      object:
        kind: ConfigMap
        apiVersion: v1
        metadata:
          name: x
          namespace: default
          finalizers: [x.io/c, x.io/b]
          managedFields:
          - manager: u
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"x.io/b"': {}}}}
          - manager: p
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:02Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:metadata': {'f:finalizers': {'v:"x.io/c"': {}}}}
  - op: strategic-patch
    manager: p
    input: {metadata: {$deleteFromPrimitiveList: [x.io/b]}}
    expect: {error: {code: 400, message: invalid patch format of primitive list}}
