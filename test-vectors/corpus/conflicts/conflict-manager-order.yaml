formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/gauges.rules.example.com.yaml]
scenarios:
- name: conflict-manager-order
  about: 'Managers in a conflict message sort by the JSON text of their identity: "m n" before "m", and an entry with a subresource before the same one without.'
  steps:
  - op: apply
    manager: m
    input: {apiVersion: rules.example.com/v1, kind: Gauge, metadata: {name: x}, spec: {replicas: 1}}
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
            manager: m
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {replicas: 1}
  - op: apply
    manager: m n
    input: {apiVersion: rules.example.com/v1, kind: Gauge, metadata: {name: x}, spec: {replicas: 1}}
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
            manager: m n
            operation: Apply
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:replicas': {}}}
            manager: m
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {replicas: 1}
  - op: apply
    manager: m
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
            manager: m
            operation: Apply
            subresource: scale
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:replicas': {}}}
            manager: m n
            operation: Apply
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:replicas': {}}}
            manager: m
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {replicas: 1}
  - op: apply
    manager: M
    input: {apiVersion: rules.example.com/v1, kind: Gauge, metadata: {name: x}, spec: {replicas: 1}}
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
            manager: M
            operation: Apply
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:replicas': {}}}
            manager: m
            operation: Apply
            subresource: scale
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:replicas': {}}}
            manager: m n
            operation: Apply
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:replicas': {}}}
            manager: m
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {replicas: 1}
  - op: merge-patch
    manager: m
    input: {spec: {a: "1"}}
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
            manager: M
            operation: Apply
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:replicas': {}}}
            manager: m
            operation: Apply
            subresource: scale
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:replicas': {}}}
            manager: m n
            operation: Apply
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:replicas': {}}}
            manager: m
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}}}
            manager: m
            operation: Update
            time: "2025-01-01T00:00:05Z"
          name: x
          namespace: default
        spec: {a: "1", replicas: 1}
  - op: apply
    manager: z
    input:
      apiVersion: rules.example.com/v1
      kind: Gauge
      metadata: {name: x}
      spec: {replicas: 2, a: "2"}
    expect:
      conflicts:
      - {field: .spec.a, message: conflict with "m" using rules.example.com/v1}
      - {field: .spec.replicas, message: conflict with "M"}
      - {field: .spec.replicas, message: conflict with "m n"}
      - {field: .spec.replicas, message: conflict with "m"}
      - {field: .spec.replicas, message: conflict with "m" with subresource "scale"}
      message: |-
        Apply failed with 5 conflicts: conflicts with "M":
        - .spec.replicas
        conflicts with "m n":
        - .spec.replicas
        conflicts with "m" with subresource "scale":
        - .spec.replicas
        conflicts with "m":
        - .spec.replicas
        conflicts with "m" using rules.example.com/v1:
        - .spec.a
