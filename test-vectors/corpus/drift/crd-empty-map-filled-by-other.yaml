formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/widgets.example.com.yaml]
scenarios:
- name: crd-empty-map-filled-by-other
  about: An empty map that another manager has filled is no drift.
  steps:
  - op: apply
    manager: operator
    force: true
    input: {apiVersion: example.com/v1, kind: Widget, metadata: {name: x}, spec: {size: 1, opts: {}}}
    expect:
      changed: true
      object:
        apiVersion: example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:opts': {}, 'f:size': {}}}
            manager: operator
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {opts: {}, size: 1}
  - op: apply
    manager: other
    force: true
    input: {apiVersion: example.com/v1, kind: Widget, metadata: {name: x}, spec: {opts: {a: b}}}
    expect:
      changed: true
      object:
        apiVersion: example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:opts': {}, 'f:size': {}}}
            manager: operator
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          - apiVersion: example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:opts': {'f:a': {}}}}
            manager: other
            operation: Apply
            time: "2025-01-01T00:00:02Z"
          name: x
          namespace: default
        spec: {opts: {a: b}, size: 1}
  - op: apply
    manager: operator
    force: true
    input: {apiVersion: example.com/v1, kind: Widget, metadata: {name: x}, spec: {size: 1, opts: {}}}
    expect:
      changed: false
      object:
        apiVersion: example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:opts': {}, 'f:size': {}}}
            manager: operator
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          - apiVersion: example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:opts': {'f:a': {}}}}
            manager: other
            operation: Apply
            time: "2025-01-01T00:00:02Z"
          name: x
          namespace: default
        spec: {opts: {a: b}, size: 1}
