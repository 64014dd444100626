formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: immutable-config-map
  about: Text is no quantity, whatever its key, and a change of sealed data is Forbidden.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: v1, kind: ConfigMap, metadata: {name: x}, immutable: true, data: {capacity: "1000"}}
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
            fieldsV1: {'f:data': {'f:capacity': {}}, 'f:immutable': {}}
        immutable: true
        data: {capacity: "1000"}
  - op: apply
    manager: a
    input: {apiVersion: v1, kind: ConfigMap, metadata: {name: x}, immutable: true, data: {capacity: "1k"}}
    expect:
      error:
        code: 422
        message: 'ConfigMap "x" is invalid: data: Forbidden: field is immutable when `immutable` is set'
        causes: [{field: data, reason: FieldValueForbidden}]
