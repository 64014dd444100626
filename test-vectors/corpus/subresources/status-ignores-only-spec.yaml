formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/gauges.rules.example.com.yaml]
scenarios:
- name: status-ignores-only-spec
  about: Through status a custom kind stores only status, yet labels and other top-level fields are owned and can conflict.
  steps:
  - op: apply
    manager: a
    input:
      apiVersion: rules.example.com/v1
      kind: Gauge
      metadata: {name: x}
      spec: {a: "1"}
      extra: "1"
      status: {phase: x}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        extra: "1"
        kind: Gauge
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:extra': {}, 'f:spec': {'f:a': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {a: "1"}
  - op: apply
    manager: s
    subresource: status
    input:
      apiVersion: rules.example.com/v1
      kind: Gauge
      metadata: {name: x, labels: {k: v}}
      spec: {a: "2"}
      status: {phase: x}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        extra: "1"
        kind: Gauge
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:extra': {}, 'f:spec': {'f:a': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:metadata': {'f:labels': {'f:k': {}}}, 'f:status': {'f:phase': {}}}
            manager: s
            operation: Apply
            subresource: status
            time: "2025-01-01T00:00:02Z"
          name: x
          namespace: default
        spec: {a: "1"}
        status: {phase: x}
  - op: apply
    manager: s
    subresource: status
    input: {apiVersion: rules.example.com/v1, kind: Gauge, metadata: {name: x}, extra: "2"}
    expect:
      conflicts: [{field: .extra, message: conflict with "a"}]
      message: 'Apply failed with 1 conflict: conflict with "a": .extra'
  - op: merge-patch
    manager: u
    subresource: status
    input: {extra: "2", status: {note: "n"}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        extra: "1"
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
            fieldsV1: {'f:metadata': {'f:labels': {'f:k': {}}}, 'f:status': {'f:phase': {}}}
            manager: s
            operation: Apply
            subresource: status
            time: "2025-01-01T00:00:02Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:extra': {}, 'f:status': {'f:note': {}}}
            manager: u
            operation: Update
            subresource: status
            time: "2025-01-01T00:00:04Z"
          name: x
          namespace: default
        spec: {a: "1"}
        status: {note: "n", phase: x}
  - op: merge-patch
    manager: u
    subresource: status
    input: {metadata: {managedFields: [{}]}}
    expect:
      changed: false
      object:
        apiVersion: rules.example.com/v1
        extra: "1"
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
            fieldsV1: {'f:metadata': {'f:labels': {'f:k': {}}}, 'f:status': {'f:phase': {}}}
            manager: s
            operation: Apply
            subresource: status
            time: "2025-01-01T00:00:02Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:extra': {}, 'f:status': {'f:note': {}}}
            manager: u
            operation: Update
            subresource: status
            time: "2025-01-01T00:00:04Z"
          name: x
          namespace: default
        spec: {a: "1"}
        status: {note: "n", phase: x}
