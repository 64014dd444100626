formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: immutable-config-map
  about: Only its metadata can change.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: v1, kind: ConfigMap, metadata: {name: x}, data: {a: "1"}, immutable: true}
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
            fieldsV1: {'f:data': {'f:a': {}}, 'f:immutable': {}}
        immutable: true
        data: {a: "1"}
  - op: apply
    manager: a
    input: {apiVersion: v1, kind: ConfigMap, metadata: {name: x}, data: {a: "2"}, immutable: true}
    expect:
      error:
        code: 422
        message: 'ConfigMap "x" is invalid: data: Forbidden: field is immutable when `immutable` is set'
        causes: [{field: data, reason: FieldValueForbidden}]
  - op: apply
    manager: a
    input: {apiVersion: v1, kind: ConfigMap, metadata: {name: x}, data: {a: "1"}}
    expect:
      error:
        code: 422
        message: 'ConfigMap "x" is invalid: immutable: Forbidden: field is immutable when `immutable` is set'
        causes: [{field: immutable, reason: FieldValueForbidden}]
  - op: apply
    manager: a
    input:
      apiVersion: v1
      kind: ConfigMap
      metadata: {name: x, labels: {a: b}}
      data: {a: "1"}
      immutable: true
    expect:
      changed: true
      object:
        kind: ConfigMap
        apiVersion: v1
        metadata:
          name: x
          namespace: default
          labels: {a: b}
          managedFields:
          - manager: a
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:04Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:data': {'f:a': {}}, 'f:immutable': {}, 'f:metadata': {'f:labels': {'f:a': {}}}}
        immutable: true
        data: {a: "1"}
