formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/gauges.rules.example.com.yaml]
scenarios:
- name: scale-without-replicas
  about: With no replicas in the object, a scale patch that sets none is a 400, and one that sets it is untracked.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: rules.example.com/v1, kind: Gauge, metadata: {name: x}, spec: {a: "1"}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Gauge
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {a: "1"}
  - op: merge-patch
    manager: h
    subresource: scale
    input: {}
    expect: {error: {code: 400, message: the spec replicas field ".spec.replicas" cannot be empty}}
  - op: update
    manager: h
    subresource: scale
    input: {apiVersion: autoscaling/v1, kind: Scale, metadata: {name: x}, spec: {replicas: 1}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Gauge
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {a: "1", replicas: 1}
  - op: update
    manager: h
    subresource: scale
    input: {apiVersion: autoscaling/v1, kind: Scale, metadata: {name: x}, spec: {replicas: -1}}
    expect:
      error:
        code: 422
        message: 'Gauge.rules.example.com "x" is invalid: .spec.replicas: Invalid value: -1: should be a non-negative integer'
        causes: [{field: .spec.replicas, reason: FieldValueInvalid}]
