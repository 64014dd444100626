formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/gauges.rules.example.com.yaml]
scenarios:
- name: time-only-change-is-undone
  about: A write that would change only a time is dropped, unless the new time also reorders the entries.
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
  - op: apply
    manager: a
    input:
      apiVersion: rules.example.com/v1
      kind: Gauge
      metadata: {name: x}
      spec: {a: "1"}
      status: {phase: x}
    expect:
      changed: false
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
  - op: apply
    manager: b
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
            fieldsV1: {'f:spec': {'f:a': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:replicas': {}}}
            manager: b
            operation: Apply
            time: "2025-01-01T00:00:03Z"
          name: x
          namespace: default
        spec: {a: "1", replicas: 1}
  - op: apply
    manager: a
    input:
      apiVersion: rules.example.com/v1
      kind: Gauge
      metadata: {name: x}
      spec: {a: "1"}
      status: {phase: x}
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
            manager: b
            operation: Apply
            time: "2025-01-01T00:00:03Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:04Z"
          name: x
          namespace: default
        spec: {a: "1", replicas: 1}
  - op: apply
    manager: a
    input:
      apiVersion: rules.example.com/v1
      kind: Gauge
      metadata: {name: x, creationTimestamp: null}
      spec: {a: "1"}
    expect:
      changed: false
      object:
        apiVersion: rules.example.com/v1
        kind: Gauge
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:replicas': {}}}
            manager: b
            operation: Apply
            time: "2025-01-01T00:00:03Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:04Z"
          name: x
          namespace: default
        spec: {a: "1", replicas: 1}
