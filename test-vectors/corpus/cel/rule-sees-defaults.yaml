formatVersion: 1
crds: [../crds/pools.cel.example.com.yaml]
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: rule-sees-defaults
  about: A rule runs on the object with its defaults.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: cel.example.com/v1, kind: Pool, metadata: {name: x}, spec: {min: 11}}
    expect:
      error:
        code: 422
        message: 'Pool.cel.example.com "x" is invalid: spec: Invalid value: "object": min is 1 too high'
        causes: [{field: spec, reason: FieldValueInvalid}]
  - op: apply
    manager: a
    input: {apiVersion: cel.example.com/v1, kind: Pool, metadata: {name: x}, spec: {min: 10}}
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
            time: "2025-01-01T00:00:02Z"
          name: x
          namespace: default
        spec: {max: 10, min: 10}
