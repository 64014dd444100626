formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/checks.checks.example.com.yaml]
scenarios:
- name: system-metadata-on-update
  about: A write cannot change the uid or start a deletion, and a stale resourceVersion is a 409.
  steps:
  - op: create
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
            fieldsV1: {'f:spec': {.: {}, 'f:n': {}}}
            manager: a
            operation: Update
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {"n": 1}
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Check
      metadata: {name: x, uid: "1"}
      spec: {"n": 2}
    force: true
    expect:
      error:
        code: 422
        message: 'Check.checks.example.com "x" is invalid: metadata.uid: Invalid value: "1": field is immutable'
        causes: [{field: metadata.uid, reason: FieldValueInvalid}]
  - op: update
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Check
      metadata: {name: x, uid: "1"}
      spec: {"n": 2}
    expect:
      error:
        code: 409
        message: 'Operation cannot be fulfilled on checks.checks.example.com "x": StorageError: invalid object, Code: 4, Key: /registry/checks.example.com/checks/default/x, ResourceVersion: 0, AdditionalErrorMsg: Precondition failed: UID in precondition: 1, UID in object meta: 774175cf-f626-450e-804d-7925ea507117'
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Check
      metadata: {name: x, resourceVersion: "1"}
      spec: {"n": 2}
    force: true
    expect:
      error:
        code: 409
        message: 'Operation cannot be fulfilled on checks.checks.example.com "x": the object has been modified; please apply your changes to the latest version and try again'
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Check
      metadata: {name: x, deletionTimestamp: "2020-01-01T00:00:00Z"}
      spec: {"n": 2}
    force: true
    expect:
      error:
        code: 422
        message: 'Check.checks.example.com "x" is invalid: metadata.deletionTimestamp: Invalid value: "2020-01-01T00:00:00Z": field is immutable'
        causes: [{field: metadata.deletionTimestamp, reason: FieldValueInvalid}]
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Check
      metadata: {name: x, creationTimestamp: null, generation: 9}
      spec: {"n": 1}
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
            time: "2025-01-01T00:00:06Z"
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {.: {}, 'f:n': {}}}
            manager: a
            operation: Update
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {"n": 1}
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Check
      metadata: {name: x, creationTimestamp: null, generation: 9}
      spec: {"n": 1}
    expect:
      changed: false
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
            time: "2025-01-01T00:00:06Z"
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {.: {}, 'f:n': {}}}
            manager: a
            operation: Update
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {"n": 1}
  - op: create
    manager: a
    input: {apiVersion: checks.example.com/v1, kind: Check, metadata: {name: x}, spec: {"n": 1}}
    expect: {error: {code: 409, message: checks.checks.example.com "x" already exists}}
  - op: apply
    manager: a
    input: {apiVersion: checks.example.com/v1, kind: Check, metadata: {name: x}, spec: {"n": 3}}
    dryRun: true
    force: true
    expect:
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
            time: "2025-01-01T00:00:09Z"
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {}}
            manager: a
            operation: Update
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {"n": 3}
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Check
      metadata: {name: x, selfLink: /a}
      spec: {"n": 3}
    force: true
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
            time: "2025-01-01T00:00:10Z"
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {}}
            manager: a
            operation: Update
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {"n": 3}
