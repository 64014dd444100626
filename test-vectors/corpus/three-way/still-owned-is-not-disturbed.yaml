formatVersion: 1
specifiedBy: Fieldwise
crds: [../crds/widgets.flows.example.com.yaml]
scenarios:
- name: still-owned-is-not-disturbed
  about: A field that the applier owns is held, even if the given last-applied config is out of date.
  steps:
  - op: apply
    manager: me
    input: {apiVersion: flows.example.com/v1, kind: Widget, metadata: {name: x}, spec: {a: "2"}}
    expect:
      changed: true
      object:
        apiVersion: flows.example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: flows.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}}}
            manager: me
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {a: "2", mode: auto}
  - op: three-way
    manager: me
    input: {apiVersion: flows.example.com/v1, kind: Widget, metadata: {name: x}, spec: {a: "1"}}
    lastApplied: {apiVersion: flows.example.com/v1, kind: Widget, metadata: {name: x}, spec: {a: "1"}}
    expect:
      changed: true
      object:
        apiVersion: flows.example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: flows.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}}}
            manager: me
            operation: Apply
            time: "2025-01-01T00:00:02Z"
          name: x
          namespace: default
        spec: {a: "1", mode: auto}
