formatVersion: 1
crds: [../crds/pools.cel.example.com.yaml]
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: scale-write
  about: Rules run on a write to the scale.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: cel.example.com/v1, kind: Pool, metadata: {name: x}, spec: {min: 1, replicas: 1}}
    expect:
      changed: true
      object:
        apiVersion: cel.example.com/v1
        kind: Pool
        metadata:
          managedFields:
          - apiVersion: cel.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:min': {}, 'f:replicas': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {max: 10, min: 1, replicas: 1}
  - op: merge-patch
    manager: a
    subresource: scale
    input: {spec: {replicas: 11}}
    expect:
      error:
        code: 422
        message: 'Pool.cel.example.com "x" is invalid: spec.replicas: Forbidden: failed rule: !has(self.replicas) || self.replicas <= self.max'
        causes: [{field: spec.replicas, reason: FieldValueForbidden}]
