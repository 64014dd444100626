formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/checks.checks.example.com.yaml]
scenarios:
- name: number-bounds
  about: Bounds include their ends unless exclusive.
  steps:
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
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {"n": 1}
  - op: apply
    manager: a
    input: {apiVersion: checks.example.com/v1, kind: Check, metadata: {name: x}, spec: {"n": 10}}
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
            time: "2025-01-01T00:00:02Z"
          name: x
          namespace: default
        spec: {"n": 10}
  - op: apply
    manager: a
    input: {apiVersion: checks.example.com/v1, kind: Check, metadata: {name: x}, spec: {"n": 0}}
    expect:
      error:
        code: 422
        message: 'Check.checks.example.com "x" is invalid: spec.n: Invalid value: 0: spec.n in body should be greater than or equal to 1'
        causes: [{field: spec.n, reason: FieldValueInvalid}]
  - op: apply
    manager: a
    input: {apiVersion: checks.example.com/v1, kind: Check, metadata: {name: x}, spec: {"n": 11}}
    expect:
      error:
        code: 422
        message: 'Check.checks.example.com "x" is invalid: spec.n: Invalid value: 11: spec.n in body should be less than or equal to 10'
        causes: [{field: spec.n, reason: FieldValueInvalid}]
  - op: apply
    manager: a
    input: {apiVersion: checks.example.com/v1, kind: Check, metadata: {name: x}, spec: {"n": 2.0}}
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
        spec: {"n": 2}
  - op: apply
    manager: a
    input: {apiVersion: checks.example.com/v1, kind: Check, metadata: {name: x}, spec: {open: 0.5}}
    expect:
      changed: true
      object:
        apiVersion: checks.example.com/v1
        kind: Check
        metadata:
          managedFields:
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:open': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:06Z"
          name: x
          namespace: default
        spec: {open: 0.5}
  - op: apply
    manager: a
    input: {apiVersion: checks.example.com/v1, kind: Check, metadata: {name: x}, spec: {open: 0}}
    expect:
      error:
        code: 422
        message: 'Check.checks.example.com "x" is invalid: spec.open: Invalid value: 0: spec.open in body should be greater than 0'
        causes: [{field: spec.open, reason: FieldValueInvalid}]
  - op: apply
    manager: a
    input: {apiVersion: checks.example.com/v1, kind: Check, metadata: {name: x}, spec: {open: 1}}
    expect:
      error:
        code: 422
        message: 'Check.checks.example.com "x" is invalid: spec.open: Invalid value: 1: spec.open in body should be less than 1'
        causes: [{field: spec.open, reason: FieldValueInvalid}]
