formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/gauges.rules.example.com.yaml]
scenarios:
- name: status-needs-the-object
  about: Apply creates an object only through the main resource; before-first-apply takes the subresource of the request.
  steps:
  - op: apply
    manager: s
    subresource: status
    input: {apiVersion: rules.example.com/v1, kind: Gauge, metadata: {name: x}, status: {phase: x}}
    expect: {error: {code: 404, message: gauges.rules.example.com "x" not found}}
  - op: create
    manager: u
    input:
      apiVersion: rules.example.com/v1
      kind: Gauge
      metadata: {name: x, labels: {k: v}}
      spec: {a: "1"}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Gauge
        metadata:
          labels: {k: v}
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:metadata': {'f:labels': {.: {}, 'f:k': {}}}, 'f:spec': {.: {}, 'f:a': {}}}
            manager: u
            operation: Update
            time: "2025-01-01T00:00:02Z"
          name: x
          namespace: default
        spec: {a: "1"}
  - op: merge-patch
    manager: u
    input: {metadata: {managedFields: [{}]}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Gauge
        metadata: {labels: {k: v}, name: x, namespace: default}
        spec: {a: "1"}
  - op: apply
    manager: s
    subresource: status
    input: {apiVersion: rules.example.com/v1, kind: Gauge, metadata: {name: x}, status: {phase: x}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Gauge
        metadata:
          labels: {k: v}
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:status': {'f:phase': {}}}
            manager: s
            operation: Apply
            subresource: status
            time: "2025-01-01T00:00:04Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:metadata': {'f:labels': {.: {}, 'f:k': {}}}}
            manager: before-first-apply
            operation: Update
            subresource: status
            time: "2025-01-01T00:00:04Z"
          name: x
          namespace: default
        spec: {a: "1"}
        status: {phase: x}
