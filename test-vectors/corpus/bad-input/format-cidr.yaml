formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/checks.checks.example.com.yaml]
scenarios:
- name: format-cidr
  about: What the format cidr takes.
  steps:
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Check
      metadata: {name: x}
      spec: {cidr: 10.0.0.0/8}
    expect:
      changed: true
      object:
        apiVersion: checks.example.com/v1
        kind: Check
        metadata:
          managedFields:
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:cidr': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {cidr: 10.0.0.0/8}
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Check
      metadata: {name: x}
      spec: {cidr: 10.0.0.0/33}
    expect:
      error:
        code: 422
        message: 'Check.checks.example.com "x" is invalid: spec.cidr: Invalid value: "10.0.0.0/33": spec.cidr in body must be of type cidr: "10.0.0.0/33"'
        causes: [{field: spec.cidr, reason: FieldValueTypeInvalid}]
  - op: apply
    manager: a
    input: {apiVersion: checks.example.com/v1, kind: Check, metadata: {name: x}, spec: {cidr: '::/0'}}
    expect:
      changed: true
      object:
        apiVersion: checks.example.com/v1
        kind: Check
        metadata:
          managedFields:
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:cidr': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:03Z"
          name: x
          namespace: default
        spec: {cidr: '::/0'}
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Check
      metadata: {name: x}
      spec: {cidr: 10.0.0.0}
    expect:
      error:
        code: 422
        message: 'Check.checks.example.com "x" is invalid: spec.cidr: Invalid value: "10.0.0.0": spec.cidr in body must be of type cidr: "10.0.0.0"'
        causes: [{field: spec.cidr, reason: FieldValueTypeInvalid}]
