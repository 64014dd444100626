formatVersion: 1
specifiedBy: Fieldwise
scenarios:
- name: string-data
  about: It disturbs nothing by itself, and is yielded if another changed the data that it turns into.
  steps:
  - op: apply
    manager: me
    input: {apiVersion: v1, kind: Secret, metadata: {name: x}, stringData: {a: "1", b: "1"}}
    expect:
      changed: true
      object:
        kind: Secret
        apiVersion: v1
        metadata:
          name: x
          namespace: default
          managedFields:
          - manager: me
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:stringData': {'f:a': {}, 'f:b': {}}}
        data: {a: MQ==, b: MQ==}
        type: Opaque
  - op: merge-patch
    manager: u
    input: {data: {a: OQ==}}
    expect:
      changed: true
      object:
        kind: Secret
        apiVersion: v1
        metadata:
          name: x
          namespace: default
          managedFields:
          - manager: me
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:stringData': {'f:a': {}, 'f:b': {}}}
          - manager: u
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:02Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:data': {'f:a': {}}}
        data: {a: OQ==, b: MQ==}
        type: Opaque
  - op: three-way
    manager: me
    input: {apiVersion: v1, kind: Secret, metadata: {name: x}, stringData: {a: "1", b: "2"}}
    lastApplied: {apiVersion: v1, kind: Secret, metadata: {name: x}, stringData: {a: "1", b: "1"}}
    expect:
      changed: true
      object:
        kind: Secret
        apiVersion: v1
        metadata:
          name: x
          namespace: default
          managedFields:
          - manager: me
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:03Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:stringData': {'f:b': {}}}
          - manager: u
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:02Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:data': {'f:a': {}}}
        data: {a: OQ==, b: Mg==}
        type: Opaque
