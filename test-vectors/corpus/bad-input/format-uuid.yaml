formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/checks.checks.example.com.yaml]
scenarios:
- name: format-uuid
  about: What the format uuid takes.
  steps:
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Check
      metadata: {name: x}
      spec: {uuid: 123e4567-e89b-12d3-a456-426614174000}
    expect:
      changed: true
      object:
        apiVersion: checks.example.com/v1
        kind: Check
        metadata:
          managedFields:
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:uuid': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {uuid: 123e4567-e89b-12d3-a456-426614174000}
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Check
      metadata: {name: x}
      spec: {uuid: 123e4567e89b12d3a456426614174000}
    expect:
      changed: true
      object:
        apiVersion: checks.example.com/v1
        kind: Check
        metadata:
          managedFields:
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:uuid': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:02Z"
          name: x
          namespace: default
        spec: {uuid: 123e4567e89b12d3a456426614174000}
  - op: apply
    manager: a
    input: {apiVersion: checks.example.com/v1, kind: Check, metadata: {name: x}, spec: {uuid: x}}
    expect:
      error:
        code: 422
        message: 'Check.checks.example.com "x" is invalid: spec.uuid: Invalid value: "x": spec.uuid in body must be of type uuid: "x"'
        causes: [{field: spec.uuid, reason: FieldValueTypeInvalid}]
