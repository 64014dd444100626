formatVersion: 1
specifiedBy: Fieldwise
crds: [../crds/widgets.flows.example.com.yaml]
scenarios:
- name: set-adds
  about: Each call adds its items.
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
    input: {apiVersion: flows.example.com/v1, kind: Widget, metadata: {name: x}, spec: {set: ["n"]}}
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
          - apiVersion: flows.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:set': {'v:"n"': {}}}}
            manager: ctl
            operation: Apply
            time: "2025-01-01T00:00:02Z"
          name: x
          namespace: default
        spec: {a: "1", mode: auto, set: [k, j, "n"]}
  - op: two-way
    manager: ctl
    input: {apiVersion: flows.example.com/v1, kind: Widget, metadata: {name: x}, spec: {set: [m]}}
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
          - apiVersion: flows.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:set': {'v:"m"': {}, 'v:"n"': {}}}}
            manager: ctl
            operation: Apply
            time: "2025-01-01T00:00:03Z"
          name: x
          namespace: default
        spec: {a: "1", mode: auto, set: [k, j, "n", m]}
