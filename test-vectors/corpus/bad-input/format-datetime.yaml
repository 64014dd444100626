formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/checks.checks.example.com.yaml]
scenarios:
- name: format-datetime
  about: What the format datetime takes.
  steps:
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Check
      metadata: {name: x}
      spec: {datetime: "2025-01-31T10:00:00Z"}
    expect:
      changed: true
      object:
        apiVersion: checks.example.com/v1
        kind: Check
        metadata:
          managedFields:
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:datetime': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {datetime: "2025-01-31T10:00:00Z"}
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Check
      metadata: {name: x}
      spec: {datetime: "2025-01-31T10:00:00.5+02:00"}
    expect:
      changed: true
      object:
        apiVersion: checks.example.com/v1
        kind: Check
        metadata:
          managedFields:
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:datetime': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:02Z"
          name: x
          namespace: default
        spec: {datetime: "2025-01-31T10:00:00.5+02:00"}
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Check
      metadata: {name: x}
      spec: {datetime: "2025-01-31t10:00:00z"}
    expect:
      changed: true
      object:
        apiVersion: checks.example.com/v1
        kind: Check
        metadata:
          managedFields:
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:datetime': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:03Z"
          name: x
          namespace: default
        spec: {datetime: "2025-01-31t10:00:00z"}
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Check
      metadata: {name: x}
      spec: {datetime: "2025-01-31"}
    expect:
      error:
        code: 422
        message: 'Check.checks.example.com "x" is invalid: spec.datetime: Invalid value: "2025-01-31": spec.datetime in body must be of type date-time: "2025-01-31"'
        causes: [{field: spec.datetime, reason: FieldValueTypeInvalid}]
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Check
      metadata: {name: x}
      spec: {datetime: "2025-01-31T25:00:00Z"}
    expect:
      error:
        code: 422
        message: 'Check.checks.example.com "x" is invalid: spec.datetime: Invalid value: "2025-01-31T25:00:00Z": spec.datetime in body must be of type date-time: "2025-01-31T25:00:00Z"'
        causes: [{field: spec.datetime, reason: FieldValueTypeInvalid}]
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Check
      metadata: {name: x}
      spec: {datetime: "2025-01-31T10:00:00"}
    expect:
      error:
        code: 422
        message: 'Check.checks.example.com "x" is invalid: spec.datetime: Invalid value: "2025-01-31T10:00:00": spec.datetime in body must be of type date-time: "2025-01-31T10:00:00"'
        causes: [{field: spec.datetime, reason: FieldValueTypeInvalid}]
