formatVersion: 1
specifiedBy: Fieldwise
crds: [../crds/widgets.flows.example.com.yaml]
scenarios:
- name: set-removes
  about: It deletes an item by value.
  steps:
  - op: apply
    manager: me
    input:
      apiVersion: flows.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {a: "1", set: [k, j]}
    expect:
      changed: true
      object:
        apiVersion: flows.example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: flows.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}, 'f:set': {'v:"j"': {}, 'v:"k"': {}}}}
            manager: me
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {a: "1", mode: auto, set: [k, j]}
  - op: two-way
    manager: ctl
    input:
      apiVersion: flows.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {a: "1", set: [k, j]}
    remove: ['.spec.set[="k"]']
    expect: {error: {code: 400}}
  - op: two-way
    manager: ctl
    input: {apiVersion: flows.example.com/v1, kind: Widget, metadata: {name: x}}
    remove: ['.spec.set[="k"]']
    expect:
      changed: true
      object:
        apiVersion: flows.example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: flows.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}, 'f:set': {'v:"j"': {}}}}
            manager: me
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {a: "1", mode: auto, set: [j]}
  - op: two-way
    manager: ctl
    input: {apiVersion: flows.example.com/v1, kind: Widget, metadata: {name: x}}
    remove: ['.spec.set[="k"]']
    expect:
      changed: false
      object:
        apiVersion: flows.example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: flows.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}, 'f:set': {'v:"j"': {}}}}
            manager: me
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {a: "1", mode: auto, set: [j]}
