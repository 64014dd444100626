formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/checks.checks.example.com.yaml]
scenarios:
- name: owner-reference-rules
  about: An owner reference needs its four fields, and only one is the controller.
  steps:
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Check
      metadata:
        name: x
        ownerReferences: [{apiVersion: v1, kind: K, name: o, uid: "1", controller: false}]
    expect:
      changed: true
      object:
        apiVersion: checks.example.com/v1
        kind: Check
        metadata:
          managedFields:
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:metadata': {'f:ownerReferences': {'k:{"uid":"1"}': {}}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
          ownerReferences: [{apiVersion: v1, controller: false, kind: K, name: o, uid: "1"}]
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Check
      metadata: {name: x, ownerReferences: [{apiVersion: v1, kind: K, name: "", uid: "1"}]}
    expect:
      error:
        code: 422
        message: 'Check.checks.example.com "x" is invalid: metadata.ownerReferences.name: Invalid value: "": must not be empty'
        causes: [{field: metadata.ownerReferences.name, reason: FieldValueInvalid}]
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Check
      metadata:
        name: x
        ownerReferences:
        - {apiVersion: v1, kind: K, name: o, uid: "1", controller: true}
        - {apiVersion: v1, kind: K, name: o, uid: "2", controller: true}
    expect:
      error:
        code: 422
        message: 'Check.checks.example.com "x" is invalid: metadata.ownerReferences: Invalid value: [{"apiVersion":"v1","kind":"K","name":"o","uid":"1","controller":true},{"apiVersion":"v1","kind":"K","name":"o","uid":"2","controller":true}]: Only one reference can have Controller set to true. Found "true" in references for K/o and K/o'
        causes: [{field: metadata.ownerReferences, reason: FieldValueInvalid}]
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Check
      metadata: {name: x, ownerReferences: [{apiVersion: v1, kind: Event, name: o, uid: "1"}]}
    expect:
      error:
        code: 422
        message: 'Check.checks.example.com "x" is invalid: metadata.ownerReferences: Invalid value: {"apiVersion":"v1","kind":"Event","name":"o","uid":"1"}: /v1, Kind=Event is disallowed from being an owner'
        causes: [{field: metadata.ownerReferences, reason: FieldValueInvalid}]
