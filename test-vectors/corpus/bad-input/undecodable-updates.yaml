formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/checks.checks.example.com.yaml]
scenarios:
- name: undecodable-updates
  about: What cannot be decoded is a 400 in a PUT, and a 422 as the result of a patch.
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
  - op: update
    manager: a
    input: {apiVersion: checks.example.com/v1, kind: Check, metadata: {name: x, labels: {a: 1}}}
    expect:
      error:
        code: 400
        message: 'Check in version "v1" cannot be handled as a Check: json: cannot unmarshal number into Go struct field ObjectMeta.labels of type string'
  - op: merge-patch
    manager: a
    input: {metadata: {labels: {a: 1}}}
    expect:
      error:
        code: 422
        message: ' "" is invalid: patch: Invalid value: "{\"apiVersion\":\"checks.example.com/v1\",\"kind\":\"Check\",\"metadata\":{\"creationTimestamp\":\"2026-12-25T18:02:09Z\",\"generation\":1,\"labels\":{\"a\":1},\"managedFields\":[{\"apiVersion\":\"checks.example.com/v1\",\"fieldsType\":\"FieldsV1\",\"fieldsV1\":{\"f:spec\":{\"f:n\":{}}},\"manager\":\"a\",\"operation\":\"Apply\",\"time\":\"2026-12-25T18:02:09Z\"}],\"name\":\"x\",\"namespace\":\"default\",\"resourceVersion\":\"16163\",\"uid\":\"a26795f6-59e6-4f06-b20b-33a4be031958\"},\"spec\":{\"n\":1}}": json: cannot unmarshal number into Go struct field ObjectMeta.labels of type string'
        causes: [{field: patch, reason: FieldValueInvalid}]
  - op: merge-patch
    manager: a
    input: {kind: Other}
    expect:
      error:
        code: 422
        message: 'Other.checks.example.com "x" is invalid: kind: Invalid value: "Other": must be Check'
        causes: [{field: kind, reason: FieldValueInvalid}]
  - op: merge-patch
    manager: a
    input: {kind: null}
    expect:
      error:
        code: 422
        message: ' "" is invalid: patch: Invalid value: "{\"apiVersion\":\"checks.example.com/v1\",\"metadata\":{\"creationTimestamp\":\"2026-12-25T18:02:09Z\",\"generation\":1,\"managedFields\":[{\"apiVersion\":\"checks.example.com/v1\",\"fieldsType\":\"FieldsV1\",\"fieldsV1\":{\"f:spec\":{\"f:n\":{}}},\"manager\":\"a\",\"operation\":\"Apply\",\"time\":\"2026-12-25T18:02:09Z\"}],\"name\":\"x\",\"namespace\":\"default\",\"resourceVersion\":\"16163\",\"uid\":\"a26795f6-59e6-4f06-b20b-33a4be031958\"},\"spec\":{\"n\":1}}": Object ''Kind'' is missing in ''{"apiVersion":"checks.example.com/v1","metadata":{"creationTimestamp":"2026-12-25T18:02:09Z","generation":1,"managedFields":[{"apiVersion":"checks.example.com/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:n":{}}},"manager":"a","operation":"Apply","time":"2026-12-25T18:02:09Z"}],"name":"x","namespace":"default","resourceVersion":"16163","uid":"a26795f6-59e6-4f06-b20b-33a4be031958"},"spec":{"n":1}}'''
        causes: [{field: patch, reason: FieldValueInvalid}]
  - op: merge-patch
    manager: a
    input: {apiVersion: checks.example.com/v2}
    expect:
      error:
        code: 422
        message: 'Check.checks.example.com "x" is invalid: apiVersion: Invalid value: "checks.example.com/v2": must be checks.example.com/v1'
        causes: [{field: apiVersion, reason: FieldValueInvalid}]
  - op: merge-patch
    manager: a
    input: {metadata: {name: "y"}}
    expect: {error: {code: 400, message: the name of the object (y) does not match the name on the URL (x)}}
  - op: merge-patch
    manager: a
    input: [1]
    expect:
      error:
        code: 400
        message: 'error decoding patch: json: cannot unmarshal array into Go value of type map[string]interface {}'
  - op: merge-patch
    manager: a
    input: {metadata: null}
    expect:
      error:
        code: 400
        message: 'the name of the object (x based on URL) was undeterminable: name must be provided'
  - op: update
    manager: a
    input: {apiVersion: checks.example.com/v1, kind: Other, metadata: {name: x}}
    expect:
      error:
        code: 422
        message: 'Other.checks.example.com "x" is invalid: kind: Invalid value: "Other": must be Check'
        causes: [{field: kind, reason: FieldValueInvalid}]
  - op: merge-patch
    manager: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
    input: {spec: {"n": 2}}
    expect:
      error:
        code: 422
        message: 'PatchOptions.meta.k8s.io "" is invalid: fieldManager: Too long: may not be more than 128 bytes'
        causes: [{field: fieldManager, reason: FieldValueTooLong}]
  - op: merge-patch
    manager: "a\tb"
    input: {spec: {"n": 2}}
    expect:
      error:
        code: 422
        message: 'PatchOptions.meta.k8s.io "" is invalid: fieldManager: Invalid value: "a\tb": invalid character U+0009 (at position 1)'
        causes: [{field: fieldManager, reason: FieldValueInvalid}]
  - op: merge-patch
    manager: ""
    input: {spec: {"n": 2}}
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
            manager: unknown
            operation: Update
            time: "2025-01-01T00:00:13Z"
          name: x
          namespace: default
        spec: {"n": 2}
