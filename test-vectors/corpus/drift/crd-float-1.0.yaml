formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/widgets.example.com.yaml]
scenarios:
- name: crd-float-1.0
  about: A whole number that is written as a fraction is no drift.
  steps:
  - op: apply
    manager: operator
    force: true
    input: {apiVersion: example.com/v1, kind: Widget, metadata: {name: x}, spec: {ratio: 1.0}}
    expect:
      changed: true
      object:
        apiVersion: example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:ratio': {}}}
            manager: operator
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {ratio: 1}
  - op: apply
    manager: operator
    force: true
    input: {apiVersion: example.com/v1, kind: Widget, metadata: {name: x}, spec: {ratio: 1.0}}
    expect:
      changed: false
      object:
        apiVersion: example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:ratio': {}}}
            manager: operator
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {ratio: 1}
