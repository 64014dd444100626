formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: chg-stringData
  about: A new value in stringData changes the content.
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
    input: {apiVersion: v1, kind: Secret, metadata: {name: x}, stringData: {a: c}}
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
            time: "2025-01-01T00:00:02Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:stringData': {'f:a': {}}}
        data: {a: Yw==}
        type: Opaque
