formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/checks.checks.example.com.yaml]
scenarios:
- name: format-date
  about: What the format date takes.
  steps:
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Check
      metadata: {name: x}
      spec: {date: "2025-01-31"}
    expect:
      changed: true
      object:
        apiVersion: checks.example.com/v1
        kind: Check
        metadata:
          managedFields:
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:date': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {date: "2025-01-31"}
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Check
      metadata: {name: x}
      spec: {date: "2025-02-30"}
    expect:
      error:
        code: 422
        message: 'Check.checks.example.com "x" is invalid: spec.date: Invalid value: "2025-02-30": spec.date in body must be of type date: "2025-02-30"'
        causes: [{field: spec.date, reason: FieldValueTypeInvalid}]
  - op: apply
    manager: a
    input: {apiVersion: checks.example.com/v1, kind: Check, metadata: {name: x}, spec: {date: x}}
    expect:
      error:
        code: 422
        message: 'Check.checks.example.com "x" is invalid: spec.date: Invalid value: "x": spec.date in body must be of type date: "x"'
        causes: [{field: spec.date, reason: FieldValueTypeInvalid}]
