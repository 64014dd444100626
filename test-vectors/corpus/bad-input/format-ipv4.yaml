formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/checks.checks.example.com.yaml]
scenarios:
- name: format-ipv4
  about: What the format ipv4 takes.
  steps:
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Check
      metadata: {name: x}
      spec: {ipv4: 10.0.0.1}
    expect:
      changed: true
      object:
        apiVersion: checks.example.com/v1
        kind: Check
        metadata:
          managedFields:
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:ipv4': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {ipv4: 10.0.0.1}
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Check
      metadata: {name: x}
      spec: {ipv4: 10.0.0.256}
    expect:
      error:
        code: 422
        message: 'Check.checks.example.com "x" is invalid: spec.ipv4: Invalid value: "10.0.0.256": spec.ipv4 in body must be of type ipv4: "10.0.0.256"'
        causes: [{field: spec.ipv4, reason: FieldValueTypeInvalid}]
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Check
      metadata: {name: x}
      spec: {ipv4: 010.0.0.1}
    expect:
      changed: true
      object:
        apiVersion: checks.example.com/v1
        kind: Check
        metadata:
          managedFields:
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:ipv4': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:03Z"
          name: x
          namespace: default
        spec: {ipv4: 010.0.0.1}
  - op: apply
    manager: a
    input: {apiVersion: checks.example.com/v1, kind: Check, metadata: {name: x}, spec: {ipv4: '::1'}}
    expect:
      error:
        code: 422
        message: 'Check.checks.example.com "x" is invalid: spec.ipv4: Invalid value: "::1": spec.ipv4 in body must be of type ipv4: "::1"'
        causes: [{field: spec.ipv4, reason: FieldValueTypeInvalid}]
  - op: apply
    manager: a
    input: {apiVersion: checks.example.com/v1, kind: Check, metadata: {name: x}, spec: {ipv4: a.b}}
    expect:
      error:
        code: 422
        message: 'Check.checks.example.com "x" is invalid: spec.ipv4: Invalid value: "a.b": spec.ipv4 in body must be of type ipv4: "a.b"'
        causes: [{field: spec.ipv4, reason: FieldValueTypeInvalid}]
