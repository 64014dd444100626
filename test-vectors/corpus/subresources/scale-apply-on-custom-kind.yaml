formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/gauges.rules.example.com.yaml]
scenarios:
- name: scale-apply-on-custom-kind
  about: On a custom kind an apply to scale works only if it changes nothing or conflicts; a real change is a 500, as is any apply while nobody owns replicas.
  steps:
  - op: apply
    manager: a
    input:
      apiVersion: rules.example.com/v1
      kind: Gauge
      metadata: {name: x}
      spec: {a: "1", replicas: 1}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Gauge
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}, 'f:replicas': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {a: "1", replicas: 1}
  - op: apply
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
            fieldsV1: {'f:spec': {'f:replicas': {}}}
            manager: h
            operation: Apply
            subresource: scale
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}, 'f:replicas': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {a: "1", replicas: 1}
  - op: apply
    manager: h
    subresource: scale
    input: {apiVersion: autoscaling/v1, kind: Scale, metadata: {name: x}, spec: {replicas: 2}}
    expect:
      conflicts: [{field: .spec.replicas, message: conflict with "a"}]
      message: 'Apply failed with 1 conflict: conflict with "a": .spec.replicas'
  - op: apply
    manager: h
    subresource: scale
    force: true
    input: {apiVersion: autoscaling/v1, kind: Scale, metadata: {name: x}, spec: {replicas: 2}}
    expect:
      error:
        code: 500
        message: 'failed to convert new object (/x; autoscaling/v1, Kind=Scale) to proper version: request to convert CR to an invalid group/version: autoscaling/v1'
  - op: update
    manager: u
    subresource: scale
    input: {apiVersion: autoscaling/v1, kind: Scale, metadata: {name: x}, spec: {replicas: 0}}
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
        spec: {a: "1", replicas: 0}
  - op: apply
    manager: h
    subresource: scale
    input: {apiVersion: autoscaling/v1, kind: Scale, metadata: {name: x}, spec: {replicas: 0}}
    expect:
      error:
        code: 500
        message: 'failed to create manager for existing fields: failed to convert live object (/; autoscaling/v1, Kind=Scale) to proper version: request to convert CR to an invalid group/version: autoscaling/v1'
