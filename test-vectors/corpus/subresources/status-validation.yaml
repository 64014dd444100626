formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/stageds.checks.example.com.yaml]
scenarios:
- name: status-validation
  about: A write to status is validated there only.
  steps:
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Staged
      metadata: {name: x}
      spec: {a: "1"}
      status: {"n": 9}
    expect:
      changed: true
      object:
        apiVersion: checks.example.com/v1
        kind: Staged
        metadata:
          managedFields:
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {a: "1"}
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Staged
      metadata: {name: x}
      spec: {a: long}
      status: {"n": 1}
    subresource: status
    expect:
      changed: true
      object:
        apiVersion: checks.example.com/v1
        kind: Staged
        metadata:
          managedFields:
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:status': {'f:n': {}}}
            manager: a
            operation: Apply
            subresource: status
            time: "2025-01-01T00:00:02Z"
          name: x
          namespace: default
        spec: {a: "1"}
        status: {"n": 1}
  - op: apply
    manager: a
    input: {apiVersion: checks.example.com/v1, kind: Staged, metadata: {name: x}, status: {"n": 9}}
    subresource: status
    expect:
      error:
        code: 422
        message: 'Staged.checks.example.com "x" is invalid: status.n: Invalid value: 9: n in body should be less than or equal to 3'
        causes: [{field: status.n, reason: FieldValueInvalid}]
  - op: update
    manager: u
    input:
      apiVersion: checks.example.com/v1
      kind: Staged
      metadata: {name: x}
      spec: {a: "2"}
      status: {"n": 2}
    subresource: status
    expect:
      changed: true
      object:
        apiVersion: checks.example.com/v1
        kind: Staged
        metadata:
          managedFields:
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:status': {'f:n': {}}}
            manager: u
            operation: Update
            subresource: status
            time: "2025-01-01T00:00:04Z"
          name: x
          namespace: default
        spec: {a: "1"}
        status: {"n": 2}
  - op: update
    manager: u
    input: {apiVersion: checks.example.com/v1, kind: Staged, metadata: {name: x}, spec: {a: "2"}}
    subresource: status
    expect:
      changed: true
      object:
        apiVersion: checks.example.com/v1
        kind: Staged
        metadata:
          managedFields:
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {a: "1"}
