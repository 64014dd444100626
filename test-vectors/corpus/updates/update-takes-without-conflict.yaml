formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: update-takes-without-conflict
  about: Any write but an apply takes what it changes, and the applier then conflicts.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: v1, kind: ConfigMap, metadata: {name: x}, data: {k: one, l: one}}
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
            fieldsV1: {'f:data': {'f:k': {}, 'f:l': {}}}
        data: {k: one, l: one}
  - op: merge-patch
    manager: b
    input: {data: {k: two}}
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
            fieldsV1: {'f:data': {'f:l': {}}}
          - manager: b
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:02Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:data': {'f:k': {}}}
        data: {k: two, l: one}
  - op: apply
    manager: a
    input: {apiVersion: v1, kind: ConfigMap, metadata: {name: x}, data: {k: one, l: one}}
    expect:
      conflicts: [{field: .data.k, message: conflict with "b" using v1}]
      message: 'Apply failed with 1 conflict: conflict with "b" using v1: .data.k'
