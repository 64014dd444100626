formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/widgets.rules.example.com.yaml]
scenarios:
- name: prune-below-unclaimed-item
  about: With a hand-written Apply entry that owns a field but not its map key, the field is pruned although another manager claims it.
  steps:
  - op: create
    manager: u
    input:
      apiVersion: rules.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {a: "1", groups: {g: {p: "1", q: "1"}}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {.: {}, 'f:a': {}, 'f:groups': {.: {}, 'f:g': {.: {}, 'f:p': {}, 'f:q': {}}}}}
            manager: u
            operation: Update
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {a: "1", groups: {g: {p: "1", q: "1"}}}
  - op: merge-patch
    manager: u
    input:
      metadata:
        managedFields:
        - manager: a
          operation: Apply
          apiVersion: rules.example.com/v1
          fieldsType: FieldsV1
          fieldsV1: {'f:spec': {'f:groups': {'f:g': {'f:p': {}}}}}
        - manager: b
          operation: Apply
          apiVersion: rules.example.com/v1
          fieldsType: FieldsV1
          fieldsV1: {'f:spec': {'f:groups': {'f:g': {'f:p': {}}}}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:groups': {'f:g': {'f:p': {}}}}}
            manager: a
            operation: Apply
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:groups': {'f:g': {'f:p': {}}}}}
            manager: b
            operation: Apply
          name: x
          namespace: default
        spec: {a: "1", groups: {g: {p: "1", q: "1"}}}
  - op: apply
    manager: a
    input: {apiVersion: rules.example.com/v1, kind: Widget, metadata: {name: x}, spec: {a: "1"}}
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
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:03Z"
          name: x
          namespace: default
        spec: {a: "1", groups: {g: {q: "1"}}}
