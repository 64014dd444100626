formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/checks.checks.example.com.yaml]
scenarios:
- name: json-patch-bad-input
  about: A body that is no list of maps is a 400, and an operation that cannot be done a 422.
  steps:
  - op: create
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Check
      metadata: {name: x}
      spec: {free: {a: 1, l: [1, 2, 3], m: {x: 1.5}}}
    expect:
      changed: true
      object:
        apiVersion: checks.example.com/v1
        kind: Check
        metadata:
          managedFields:
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {.: {}, 'f:free': {.: {}, 'f:a': {}, 'f:l': {}, 'f:m': {.: {}, 'f:x': {}}}}}
            manager: a
            operation: Update
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {free: {a: 1, l: [1, 2, 3], m: {x: 1.5}}}
  - op: json-patch
    manager: u
    input: {}
    expect:
      error:
        code: 400
        message: 'error decoding patch: json: cannot unmarshal object into Go value of type []handlers.jsonPatchOp'
  - op: json-patch
    manager: u
    input: [1]
    expect:
      error:
        code: 400
        message: 'error decoding patch: json: cannot unmarshal number into Go value of type handlers.jsonPatchOp'
  - op: json-patch
    manager: u
    input: [{}]
    expect: {error: {code: 422, message: the server rejected our request due to an error in our request}}
  - op: json-patch
    manager: u
    input: [{op: fly, path: /spec/free/a}]
    expect: {error: {code: 422, message: the server rejected our request due to an error in our request}}
  - op: json-patch
    manager: u
    input: [{op: add, value: 1}]
    expect: {error: {code: 422, message: the server rejected our request due to an error in our request}}
  - op: json-patch
    manager: u
    input: [{op: add, path: /spec/free/x/y, value: 1}]
    expect: {error: {code: 422, message: the server rejected our request due to an error in our request}}
  - op: json-patch
    manager: u
    input: [{op: add, path: /spec/free/l/9, value: 1}]
    expect: {error: {code: 422, message: the server rejected our request due to an error in our request}}
  - op: json-patch
    manager: u
    input: [{op: move, path: /spec/free/b}]
    expect: {error: {code: 422, message: the server rejected our request due to an error in our request}}
  - op: json-patch
    manager: u
    input: [{op: add, path: spec, value: 1}]
    expect: {error: {code: 422, message: the server rejected our request due to an error in our request}}
