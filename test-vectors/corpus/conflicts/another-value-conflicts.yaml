formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: another-value-conflicts
  about: Changing another manager's field is a conflict, and force takes it over.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: v1, kind: ConfigMap, metadata: {name: x}, data: {k: one}}
    expect:
      changed: true
      object:
        kind: ConfigMap
        apiVersion: v1
        metadata:
          name: x
          namespace: default
          managedFields:
          - manager: a
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:data': {'f:k': {}}}
        data: {k: one}
  - op: apply
    manager: b
    input: {apiVersion: v1, kind: ConfigMap, metadata: {name: x}, data: {k: two}}
    expect:
      conflicts: [{field: .data.k, message: conflict with "a"}]
      message: 'Apply failed with 1 conflict: conflict with "a": .data.k'
  - op: apply
    manager: b
    force: true
    input: {apiVersion: v1, kind: ConfigMap, metadata: {name: x}, data: {k: two}}
    expect:
      changed: true
      object:
        kind: ConfigMap
        apiVersion: v1
        metadata:
          name: x
          namespace: default
          managedFields:
          - manager: b
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:03Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:data': {'f:k': {}}}
        data: {k: two}
