formatVersion: 1
specifiedBy: Fieldwise
crds: [../crds/widgets.flows.example.com.yaml]
scenarios:
- name: map-dropped-and-disturbed
  about: 'Dropped: left out, and pruning decides.'
  steps:
  - op: apply
    manager: me
    input:
      apiVersion: flows.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {a: "1", map: {k: "1", j: "0"}}
    expect:
      changed: true
      object:
        apiVersion: flows.example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: flows.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}, 'f:map': {'f:j': {}, 'f:k': {}}}}
            manager: me
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {a: "1", map: {j: "0", k: "1"}, mode: auto}
  - op: merge-patch
    manager: u
    input: {spec: {map: {k: "9", j: "0"}}}
    expect:
      changed: true
      object:
        apiVersion: flows.example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: flows.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}, 'f:map': {'f:j': {}}}}
            manager: me
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          - apiVersion: flows.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:map': {'f:k': {}}}}
            manager: u
            operation: Update
            time: "2025-01-01T00:00:02Z"
          name: x
          namespace: default
        spec: {a: "1", map: {j: "0", k: "9"}, mode: auto}
  - op: three-way
    manager: me
    input:
      apiVersion: flows.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {a: "1", map: {j: "0"}}
    lastApplied:
      apiVersion: flows.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {a: "1", map: {k: "1", j: "0"}}
    expect:
      changed: false
      object:
        apiVersion: flows.example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: flows.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}, 'f:map': {'f:j': {}}}}
            manager: me
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          - apiVersion: flows.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:map': {'f:k': {}}}}
            manager: u
            operation: Update
            time: "2025-01-01T00:00:02Z"
          name: x
          namespace: default
        spec: {a: "1", map: {j: "0", k: "9"}, mode: auto}
