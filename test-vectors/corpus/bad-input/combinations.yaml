formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/checks.checks.example.com.yaml]
scenarios:
- name: combinations
  about: oneOf, anyOf, allOf and not.
  steps:
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Check
      metadata: {name: x}
      spec: {either: {p: "1"}}
    expect:
      changed: true
      object:
        apiVersion: checks.example.com/v1
        kind: Check
        metadata:
          managedFields:
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:either': {'f:p': {}}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {either: {p: "1"}}
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Check
      metadata: {name: x}
      spec: {either: {p: "1", q: "1"}}
    expect:
      error:
        code: 422
        message: 'Check.checks.example.com "x" is invalid: <nil>: Invalid value: "": "spec.either" must validate one and only one schema (oneOf). Found 2 valid alternatives'
        causes: [{field: <nil>, reason: FieldValueInvalid}]
  - op: apply
    manager: a
    input: {apiVersion: checks.example.com/v1, kind: Check, metadata: {name: x}, spec: {some: abc}}
    expect:
      changed: true
      object:
        apiVersion: checks.example.com/v1
        kind: Check
        metadata:
          managedFields:
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:some': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:03Z"
          name: x
          namespace: default
        spec: {some: abc}
  - op: apply
    manager: a
    input: {apiVersion: checks.example.com/v1, kind: Check, metadata: {name: x}, spec: {some: z}}
    expect:
      changed: true
      object:
        apiVersion: checks.example.com/v1
        kind: Check
        metadata:
          managedFields:
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:some': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:04Z"
          name: x
          namespace: default
        spec: {some: z}
  - op: apply
    manager: a
    input: {apiVersion: checks.example.com/v1, kind: Check, metadata: {name: x}, spec: {some: zz}}
    expect:
      error:
        code: 422
        message: 'Check.checks.example.com "x" is invalid: [<nil>: Invalid value: "": "spec.some" must validate at least one schema (anyOf), spec.some: Invalid value: "zz": spec.some in body should match ''^a'']'
        causes: [{field: <nil>, reason: FieldValueInvalid}, {field: spec.some, reason: FieldValueInvalid}]
  - op: apply
    manager: a
    input: {apiVersion: checks.example.com/v1, kind: Check, metadata: {name: x}, spec: {both: a}}
    expect:
      changed: true
      object:
        apiVersion: checks.example.com/v1
        kind: Check
        metadata:
          managedFields:
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:both': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:06Z"
          name: x
          namespace: default
        spec: {both: a}
  - op: apply
    manager: a
    input: {apiVersion: checks.example.com/v1, kind: Check, metadata: {name: x}, spec: {both: ab}}
    expect:
      error:
        code: 422
        message: 'Check.checks.example.com "x" is invalid: [spec.both: Too long: may not be more than 1 byte, <nil>: Invalid value: "": "spec.both" must validate all the schemas (allOf)]'
        causes: [{field: <nil>, reason: FieldValueInvalid}, {field: spec.both, reason: FieldValueTooLong}]
  - op: apply
    manager: a
    input: {apiVersion: checks.example.com/v1, kind: Check, metadata: {name: x}, spec: {never: b}}
    expect:
      changed: true
      object:
        apiVersion: checks.example.com/v1
        kind: Check
        metadata:
          managedFields:
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:never': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:08Z"
          name: x
          namespace: default
        spec: {never: b}
  - op: apply
    manager: a
    input: {apiVersion: checks.example.com/v1, kind: Check, metadata: {name: x}, spec: {never: a}}
    expect:
      error:
        code: 422
        message: 'Check.checks.example.com "x" is invalid: <nil>: Invalid value: "": "spec.never" must not validate the schema (not)'
        causes: [{field: <nil>, reason: FieldValueInvalid}]
