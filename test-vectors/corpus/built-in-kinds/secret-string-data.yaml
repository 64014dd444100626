formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: secret-string-data
  about: An applier owns stringData paths that are never stored; an updater owns the data they turn into.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: v1, kind: Secret, metadata: {name: x}, stringData: {k: "1"}}
    expect:
      changed: true
      object:
        kind: Secret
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
            fieldsV1: {'f:stringData': {'f:k': {}}}
        data: {k: MQ==}
        type: Opaque
  - op: merge-patch
    manager: u
    input: {stringData: {j: "2"}}
    expect:
      changed: true
      object:
        kind: Secret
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
            fieldsV1: {'f:stringData': {'f:k': {}}}
          - manager: u
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:02Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:data': {'f:j': {}}}
        data: {j: Mg==, k: MQ==}
        type: Opaque
  - op: apply
    manager: a
    input: {apiVersion: v1, kind: Secret, metadata: {name: x}}
    expect:
      changed: true
      object:
        kind: Secret
        apiVersion: v1
        metadata:
          name: x
          namespace: default
          managedFields:
          - manager: u
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:02Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:data': {'f:j': {}}}
        data: {j: Mg==, k: MQ==}
        type: Opaque
