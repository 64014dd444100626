formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/widgets.rules.example.com.yaml]
scenarios:
- name: kubectl-annotation-in-config
  about: A last-applied in the config of manager kubectl is replaced by the config itself; with none in the result, none is made.
  steps:
  - op: apply
    manager: kubectl
    input: {apiVersion: rules.example.com/v1, kind: Widget, metadata: {name: x}, spec: {a: <1>}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}}}
            manager: kubectl
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {a: <1>}
  - op: apply
    manager: kubectl
    input:
      apiVersion: rules.example.com/v1
      kind: Widget
      metadata: {name: x, annotations: {kubectl.kubernetes.io/last-applied-configuration: x}}
      spec: {a: <1>}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Widget
        metadata:
          annotations:
            kubectl.kubernetes.io/last-applied-configuration: |
              {"apiVersion":"rules.example.com/v1","kind":"Widget","metadata":{"annotations":{},"name":"x"},"spec":{"a":"\u003c1\u003e"}}
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1:
              f:metadata: {'f:annotations': {'f:kubectl.kubernetes.io/last-applied-configuration': {}}}
              f:spec: {'f:a': {}}
            manager: kubectl
            operation: Apply
            time: "2025-01-01T00:00:02Z"
          name: x
          namespace: default
        spec: {a: <1>}
  - op: apply
    manager: kubectl
    input: {apiVersion: rules.example.com/v1, kind: Widget, metadata: {name: x}, spec: {a: <1>}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}}}
            manager: kubectl
            operation: Apply
            time: "2025-01-01T00:00:03Z"
          name: x
          namespace: default
        spec: {a: <1>}
