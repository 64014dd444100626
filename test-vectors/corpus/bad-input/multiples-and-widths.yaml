formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/checks.checks.example.com.yaml]
scenarios:
- name: multiples-and-widths
  about: multipleOf allows for rounding. An integer has 64 bits, whatever its format.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: checks.example.com/v1, kind: Check, metadata: {name: x}, spec: {step: 0.3}}
    expect:
      changed: true
      object:
        apiVersion: checks.example.com/v1
        kind: Check
        metadata:
          managedFields:
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:step': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {step: 0.3}
  - op: apply
    manager: a
    input: {apiVersion: checks.example.com/v1, kind: Check, metadata: {name: x}, spec: {step: 0.35}}
    expect:
      error:
        code: 422
        message: 'Check.checks.example.com "x" is invalid: spec.step: Invalid value: 0.35: spec.step in body should be a multiple of 0.1'
        causes: [{field: spec.step, reason: FieldValueInvalid}]
  - op: apply
    manager: a
    input: {apiVersion: checks.example.com/v1, kind: Check, metadata: {name: x}, spec: {even: 4}}
    expect:
      changed: true
      object:
        apiVersion: checks.example.com/v1
        kind: Check
        metadata:
          managedFields:
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:even': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:03Z"
          name: x
          namespace: default
        spec: {even: 4}
  - op: apply
    manager: a
    input: {apiVersion: checks.example.com/v1, kind: Check, metadata: {name: x}, spec: {even: 5}}
    expect:
      error:
        code: 422
        message: 'Check.checks.example.com "x" is invalid: spec.even: Invalid value: 5: spec.even in body should be a multiple of 2'
        causes: [{field: spec.even, reason: FieldValueInvalid}]
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Check
      metadata: {name: x}
      spec: {small: 2147483647}
    expect:
      changed: true
      object:
        apiVersion: checks.example.com/v1
        kind: Check
        metadata:
          managedFields:
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:small': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:05Z"
          name: x
          namespace: default
        spec: {small: 2147483647}
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Check
      metadata: {name: x}
      spec: {small: 2147483648}
    expect:
      changed: true
      object:
        apiVersion: checks.example.com/v1
        kind: Check
        metadata:
          managedFields:
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:small': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:06Z"
          name: x
          namespace: default
        spec: {small: 2147483648}
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Check
      metadata: {name: x}
      spec: {big: 9223372036854775807}
    expect:
      changed: true
      object:
        apiVersion: checks.example.com/v1
        kind: Check
        metadata:
          managedFields:
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:big': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:07Z"
          name: x
          namespace: default
        spec: {big: 9223372036854775807}
  - op: apply
    manager: a
    input: {apiVersion: checks.example.com/v1, kind: Check, metadata: {name: x}, spec: {big: 1.0e+30}}
    expect:
      error:
        code: 422
        message: 'Check.checks.example.com "x" is invalid: spec.big: Invalid value: "number": spec.big in body must be of type integer: "number"'
        causes: [{field: spec.big, reason: FieldValueTypeInvalid}]
