formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/stageds.checks.example.com.yaml]
scenarios:
- name: null-status
  about: Through status, a null passes only while the object has no status.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: checks.example.com/v1, kind: Staged, metadata: {name: x}, spec: {a: "1"}}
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
    input: {apiVersion: checks.example.com/v1, kind: Staged, metadata: {name: x}, status: null}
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
            fieldsV1: {'f:status': {}}
            manager: a
            operation: Apply
            subresource: status
            time: "2025-01-01T00:00:02Z"
          name: x
          namespace: default
        spec: {a: "1"}
  - op: apply
    manager: a
    input: {apiVersion: checks.example.com/v1, kind: Staged, metadata: {name: x}, status: {"n": 1}}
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
            time: "2025-01-01T00:00:03Z"
          name: x
          namespace: default
        spec: {a: "1"}
        status: {"n": 1}
  - op: apply
    manager: a
    input: {apiVersion: checks.example.com/v1, kind: Staged, metadata: {name: x}, status: null}
    subresource: status
    expect:
      error:
        code: 422
        message: 'Staged.checks.example.com "x" is invalid: status: Invalid value: "null":  in body must be of type object: "null"'
        causes: [{field: status, reason: FieldValueTypeInvalid}]
  - op: update
    manager: u
    input: {apiVersion: checks.example.com/v1, kind: Staged, metadata: {name: x}, status: {}}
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
        status: {}
  - op: apply
    manager: b
    input: {apiVersion: checks.example.com/v1, kind: Staged, metadata: {name: x}, status: null}
    subresource: status
    force: true
    expect:
      error:
        code: 422
        message: 'Staged.checks.example.com "x" is invalid: status: Invalid value: "null":  in body must be of type object: "null"'
        causes: [{field: status, reason: FieldValueTypeInvalid}]
