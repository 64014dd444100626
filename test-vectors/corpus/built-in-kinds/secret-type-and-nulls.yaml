formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: secret-type-and-nulls
  about: A null value is stored as empty, and the type cannot change.
  steps:
  - op: apply
    manager: a
    input:
      apiVersion: v1
      kind: Secret
      metadata: {name: x}
      data: {a: null, b: "aG\nk="}
      stringData: {c: null}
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
            fieldsV1: {'f:data': {'f:a': {}, 'f:b': {}}, 'f:stringData': {'f:c': {}}}
        data: {a: "", b: aGk=, c: ""}
        type: Opaque
  - op: update
    manager: u
    input: {apiVersion: v1, kind: Secret, metadata: {name: x}, data: {d: null}}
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
            fieldsV1: {'f:stringData': {'f:c': {}}}
          - manager: u
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:02Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:data': {'f:d': {}}}
        data: {d: ""}
        type: Opaque
  - op: apply
    manager: a
    input: {apiVersion: v1, kind: Secret, metadata: {name: x}, type: example.com/x}
    force: true
    expect:
      error:
        code: 422
        message: 'Secret "x" is invalid: type: Invalid value: "example.com/x": field is immutable'
        causes: [{field: type, reason: FieldValueInvalid}]
  - op: apply
    manager: a
    input: {apiVersion: v1, kind: Secret, metadata: {name: x}, data: {a: '%'}}
    force: true
    expect:
      error:
        code: 500
        message: 'failed to convert new object (/x; /v1, Kind=Secret) to proper version: unable to convert unstructured object to /v1, Kind=Secret: error decoding from json: illegal base64 data at input byte 0'
