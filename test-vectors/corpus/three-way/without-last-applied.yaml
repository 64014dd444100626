formatVersion: 1
specifiedBy: Fieldwise
crds: [../crds/widgets.flows.example.com.yaml]
scenarios:
- name: without-last-applied
  about: It is an ordinary apply, which also creates.
  steps:
  - op: three-way
    manager: me
    input:
      apiVersion: flows.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {a: "1", b: "1"}
    expect:
      changed: true
      object:
        apiVersion: flows.example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: flows.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}, 'f:b': {}}}
            manager: me
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {a: "1", b: "1", mode: auto}
  - op: three-way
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
            time: "2025-01-01T00:00:02Z"
          name: x
          namespace: default
        spec: {a: "2", mode: auto}
