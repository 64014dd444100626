formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/checks.checks.example.com.yaml]
scenarios:
- name: sizes
  about: Lengths count code points; lists and maps have sizes too.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: checks.example.com/v1, kind: Check, metadata: {name: x}, spec: {text: ab}}
    expect:
      changed: true
      object:
        apiVersion: checks.example.com/v1
        kind: Check
        metadata:
          managedFields:
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:text': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {text: ab}
  - op: apply
    manager: a
    input: {apiVersion: checks.example.com/v1, kind: Check, metadata: {name: x}, spec: {text: a}}
    expect:
      error:
        code: 422
        message: 'Check.checks.example.com "x" is invalid: spec.text: Invalid value: "a": spec.text in body should be at least 2 chars long'
        causes: [{field: spec.text, reason: FieldValueInvalid}]
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Check
      metadata: {name: x}
      spec: {text: 😀😀😀}
    expect:
      changed: true
      object:
        apiVersion: checks.example.com/v1
        kind: Check
        metadata:
          managedFields:
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:text': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:03Z"
          name: x
          namespace: default
        spec: {text: 😀😀😀}
  - op: apply
    manager: a
    input: {apiVersion: checks.example.com/v1, kind: Check, metadata: {name: x}, spec: {text: abcd}}
    expect:
      error:
        code: 422
        message: 'Check.checks.example.com "x" is invalid: spec.text: Too long: may not be more than 3 bytes'
        causes: [{field: spec.text, reason: FieldValueTooLong}]
  - op: apply
    manager: a
    input: {apiVersion: checks.example.com/v1, kind: Check, metadata: {name: x}, spec: {list: [1]}}
    expect:
      changed: true
      object:
        apiVersion: checks.example.com/v1
        kind: Check
        metadata:
          managedFields:
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:list': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:05Z"
          name: x
          namespace: default
        spec: {list: [1]}
  - op: apply
    manager: a
    input: {apiVersion: checks.example.com/v1, kind: Check, metadata: {name: x}, spec: {list: []}}
    expect:
      error:
        code: 422
        message: 'Check.checks.example.com "x" is invalid: spec.list: Invalid value: 0: spec.list in body should have at least 1 items'
        causes: [{field: spec.list, reason: FieldValueInvalid}]
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Check
      metadata: {name: x}
      spec: {list: [1, 2, 3]}
    expect:
      error:
        code: 422
        message: 'Check.checks.example.com "x" is invalid: spec.list: Too many: 3: must have at most 2 items'
        causes: [{field: spec.list, reason: FieldValueTooMany}]
  - op: apply
    manager: a
    input: {apiVersion: checks.example.com/v1, kind: Check, metadata: {name: x}, spec: {list: [6]}}
    expect:
      error:
        code: 422
        message: 'Check.checks.example.com "x" is invalid: spec.list[0]: Invalid value: 6: spec.list[0] in body should be less than or equal to 5'
        causes: [{field: 'spec.list[0]', reason: FieldValueInvalid}]
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Check
      metadata: {name: x}
      spec: {map: {a: "1"}}
    expect:
      changed: true
      object:
        apiVersion: checks.example.com/v1
        kind: Check
        metadata:
          managedFields:
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:map': {'f:a': {}}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:09Z"
          name: x
          namespace: default
        spec: {map: {a: "1"}}
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Check
      metadata: {name: x}
      spec: {map: {a: "1", b: "2", c: "3"}}
    expect:
      error:
        code: 422
        message: 'Check.checks.example.com "x" is invalid: spec.map: Too many: 3: must have at most 2 items'
        causes: [{field: spec.map, reason: FieldValueTooMany}]
