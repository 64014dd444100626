formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/checks.checks.example.com.yaml]
scenarios:
- name: patterns
  about: A pattern may match anywhere, and takes linear time.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: checks.example.com/v1, kind: Check, metadata: {name: x}, spec: {code: aaa}}
    expect:
      changed: true
      object:
        apiVersion: checks.example.com/v1
        kind: Check
        metadata:
          managedFields:
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:code': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {code: aaa}
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Check
      metadata: {name: x}
      spec:
        code: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaab
    expect:
      error:
        code: 422
        message: 'Check.checks.example.com "x" is invalid: spec.code: Invalid value: "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaab": spec.code in body should match ''^(a+)+$'''
        causes: [{field: spec.code, reason: FieldValueInvalid}]
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Check
      metadata: {name: x}
      spec: {code: "aaa\n"}
    expect:
      error:
        code: 422
        message: 'Check.checks.example.com "x" is invalid: spec.code: Invalid value: "aaa\n": spec.code in body should match ''^(a+)+$'''
        causes: [{field: spec.code, reason: FieldValueInvalid}]
  - op: apply
    manager: a
    input: {apiVersion: checks.example.com/v1, kind: Check, metadata: {name: x}, spec: {part: abc}}
    expect:
      changed: true
      object:
        apiVersion: checks.example.com/v1
        kind: Check
        metadata:
          managedFields:
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:part': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:04Z"
          name: x
          namespace: default
        spec: {part: abc}
  - op: apply
    manager: a
    input: {apiVersion: checks.example.com/v1, kind: Check, metadata: {name: x}, spec: {part: ac}}
    expect:
      error:
        code: 422
        message: 'Check.checks.example.com "x" is invalid: spec.part: Invalid value: "ac": spec.part in body should match ''b'''
        causes: [{field: spec.part, reason: FieldValueInvalid}]
  - op: apply
    manager: a
    input: {apiVersion: checks.example.com/v1, kind: Check, metadata: {name: x}, spec: {port: http}}
    expect:
      changed: true
      object:
        apiVersion: checks.example.com/v1
        kind: Check
        metadata:
          managedFields:
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:port': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:06Z"
          name: x
          namespace: default
        spec: {port: http}
  - op: apply
    manager: a
    input: {apiVersion: checks.example.com/v1, kind: Check, metadata: {name: x}, spec: {port: HTTP}}
    expect:
      error:
        code: 422
        message: 'Check.checks.example.com "x" is invalid: spec.port: Invalid value: "HTTP": spec.port in body should match ''^[a-z]+$'''
        causes: [{field: spec.port, reason: FieldValueInvalid}]
  - op: apply
    manager: a
    input: {apiVersion: checks.example.com/v1, kind: Check, metadata: {name: x}, spec: {port: 80}}
    expect:
      changed: true
      object:
        apiVersion: checks.example.com/v1
        kind: Check
        metadata:
          managedFields:
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:port': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:08Z"
          name: x
          namespace: default
        spec: {port: 80}
  - op: apply
    manager: a
    input: {apiVersion: checks.example.com/v1, kind: Check, metadata: {name: x}, spec: {port: 0}}
    expect:
      error:
        code: 422
        message: 'Check.checks.example.com "x" is invalid: spec.port: Invalid value: 0: spec.port in body should be greater than or equal to 1'
        causes: [{field: spec.port, reason: FieldValueInvalid}]
  - op: apply
    manager: a
    input: {apiVersion: checks.example.com/v1, kind: Check, metadata: {name: x}, spec: {port: true}}
    expect:
      error:
        code: 422
        message: 'Check.checks.example.com "x" is invalid: [spec.port: Invalid value: "boolean": spec.port in body must be of type integer,string: "boolean", <nil>: Invalid value: "": "spec.port" must validate at least one schema (anyOf), spec.port: Invalid value: "boolean": spec.port in body must be of type integer: "boolean"]'
        causes:
        - {field: <nil>, reason: FieldValueInvalid}
        - {field: spec.port, reason: FieldValueTypeInvalid}
  - op: apply
    manager: a
    input: {apiVersion: checks.example.com/v1, kind: Check, metadata: {name: x}, spec: {port: 1.5}}
    expect:
      error:
        code: 422
        message: 'Check.checks.example.com "x" is invalid: [spec.port: Invalid value: "number": spec.port in body must be of type integer,string: "number", <nil>: Invalid value: "": "spec.port" must validate at least one schema (anyOf), spec.port: Invalid value: "number": spec.port in body must be of type integer: "number"]'
        causes:
        - {field: <nil>, reason: FieldValueInvalid}
        - {field: spec.port, reason: FieldValueTypeInvalid}
