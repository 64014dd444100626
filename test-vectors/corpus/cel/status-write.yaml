formatVersion: 1
crds: [../crds/pools.cel.example.com.yaml]
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: status-write
  about: Rules run on a write to the status.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: cel.example.com/v1, kind: Pool, metadata: {name: x}, spec: {min: 1}}
    expect:
      changed: true
      object:
        apiVersion: cel.example.com/v1
        kind: Pool
        metadata:
          managedFields:
          - apiVersion: cel.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:min': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {max: 10, min: 1}
  - op: apply
    manager: a
    subresource: status
    input: {apiVersion: cel.example.com/v1, kind: Pool, metadata: {name: x}, status: {replicas: 2}}
    expect:
      changed: true
      object:
        apiVersion: cel.example.com/v1
        kind: Pool
        metadata:
          managedFields:
          - apiVersion: cel.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:min': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          - apiVersion: cel.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:status': {'f:replicas': {}}}
            manager: a
            operation: Apply
            subresource: status
            time: "2025-01-01T00:00:02Z"
          name: x
          namespace: default
        spec: {max: 10, min: 1}
        status: {replicas: 2}
  - op: apply
    manager: a
    subresource: status
    input: {apiVersion: cel.example.com/v1, kind: Pool, metadata: {name: x}, status: {replicas: 1}}
    expect:
      error:
        code: 422
        message: 'Pool.cel.example.com "x" is invalid: status.replicas: Invalid value: "integer": failed rule: self >= oldSelf'
        causes: [{field: status.replicas, reason: FieldValueInvalid}]
