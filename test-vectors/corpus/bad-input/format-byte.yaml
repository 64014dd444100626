formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/checks.checks.example.com.yaml]
scenarios:
- name: format-byte
  about: What the format byte takes.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: checks.example.com/v1, kind: Check, metadata: {name: x}, spec: {byte: aGk=}}
    expect:
      changed: true
      object:
        apiVersion: checks.example.com/v1
        kind: Check
        metadata:
          managedFields:
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:byte': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {byte: aGk=}
  - op: apply
    manager: a
    input: {apiVersion: checks.example.com/v1, kind: Check, metadata: {name: x}, spec: {byte: aGk}}
    expect:
      error:
        code: 422
        message: 'Check.checks.example.com "x" is invalid: spec.byte: Invalid value: "aGk": spec.byte in body must be of type byte: "aGk"'
        causes: [{field: spec.byte, reason: FieldValueTypeInvalid}]
  - op: apply
    manager: a
    input: {apiVersion: checks.example.com/v1, kind: Check, metadata: {name: x}, spec: {byte: '%'}}
    expect:
      error:
        code: 422
        message: 'Check.checks.example.com "x" is invalid: spec.byte: Invalid value: "%": spec.byte in body must be of type byte: "%"'
        causes: [{field: spec.byte, reason: FieldValueTypeInvalid}]
  - op: apply
    manager: a
    input: {apiVersion: checks.example.com/v1, kind: Check, metadata: {name: x}, spec: {byte: ""}}
    expect:
      error:
        code: 422
        message: 'Check.checks.example.com "x" is invalid: spec.byte: Invalid value: "": spec.byte in body must be of type byte: ""'
        causes: [{field: spec.byte, reason: FieldValueTypeInvalid}]
