formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/gauges.rules.example.com.yaml]
scenarios:
- name: scale-splits-update-entry
  about: A scale write that leaves an updater's replicas alone splits its entry in two of one identity; the next write keeps only the later one.
  steps:
  - op: create
    manager: u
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
            fieldsV1: {'f:spec': {.: {}, 'f:a': {}, 'f:replicas': {}}}
            manager: u
            operation: Update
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
            fieldsV1: {'f:spec': {'f:replicas': {}}}
            manager: u
            operation: Update
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {.: {}, 'f:a': {}}}
            manager: u
            operation: Update
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {a: "1", replicas: 1}
  - op: merge-patch
    manager: w
    input: {spec: {a: "2"}}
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
            fieldsV1: {'f:spec': {}}
            manager: u
            operation: Update
            time: "2025-01-01T00:00:01Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}}}
            manager: w
            operation: Update
            time: "2025-01-01T00:00:03Z"
          name: x
          namespace: default
        spec: {a: "2", replicas: 1}
