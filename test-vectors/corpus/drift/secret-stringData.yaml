formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: secret-stringData
  about: The same stringData again changes no content, although it is never stored.
  steps:
  - op: apply
    manager: operator
    force: true
    input: {apiVersion: v1, kind: Secret, metadata: {name: x}, stringData: {a: b}}
    expect:
      changed: true
      object:
        kind: Secret
        apiVersion: v1
        metadata:
          name: x
          namespace: default
          managedFields:
          - manager: operator
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:stringData': {'f:a': {}}}
        data: {a: Yg==}
        type: Opaque
  - op: apply
    manager: operator
    force: true
    input: {apiVersion: v1, kind: Secret, metadata: {name: x}, stringData: {a: b}}
    expect:
      changed: false
      object:
        kind: Secret
        apiVersion: v1
        metadata:
          name: x
          namespace: default
          managedFields:
          - manager: operator
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:stringData': {'f:a': {}}}
        data: {a: Yg==}
        type: Opaque
