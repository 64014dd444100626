formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/checks.checks.example.com.yaml]
scenarios:
- name: missing-object
  about: Only a creation or an apply works on an object that is not there.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: checks.example.com/v1, kind: Check, metadata: {name: x}, spec: {"n": 0}}
    expect:
      error:
        code: 422
        message: 'Check.checks.example.com "x" is invalid: spec.n: Invalid value: 0: spec.n in body should be greater than or equal to 1'
        causes: [{field: spec.n, reason: FieldValueInvalid}]
  - op: merge-patch
    manager: a
    input: {spec: {"n": 1}}
    expect: {error: {code: 404, message: checks.checks.example.com "x" not found}}
  - op: json-patch
    manager: a
    input: []
    expect: {error: {code: 404, message: checks.checks.example.com "x" not found}}
  - op: apply
    manager: a
    input: {apiVersion: checks.example.com/v1, kind: Check, metadata: {name: x}, spec: {"n": 1}}
    dryRun: true
    expect:
      object:
        apiVersion: checks.example.com/v1
        kind: Check
        metadata:
          managedFields:
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:n': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:04Z"
          name: x
          namespace: default
        spec: {"n": 1}
  - op: apply
    manager: a
    input: {apiVersion: checks.example.com/v1, kind: Check, metadata: {name: x}, spec: {"n": 1}}
    expect:
      changed: true
      object:
        apiVersion: checks.example.com/v1
        kind: Check
        metadata:
          managedFields:
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:n': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:05Z"
          name: x
          namespace: default
        spec: {"n": 1}
  - op: apply
    manager: a
    input: {apiVersion: checks.example.com/v1, kind: Check, metadata: {name: x}, spec: {"n": 1}}
    subresource: status
    expect: {error: {code: 404, message: checks.checks.example.com "x" not found}}
