formatVersion: 1
crds:
- ../crds/boards.merge.example.com.yaml
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: atomic-items
  level: merge
  about: An item that is an atomic map is one leaf.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: merge.example.com/v1, kind: Board, metadata: {name: b}, spec: {pins: [{name: p, text: x}]}}
    expect:
      warnings: []
      changed: true
      object:
        apiVersion: merge.example.com/v1
        kind: Board
        metadata:
          managedFields:
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:pins': {'k:{"name":"p"}': {}}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: b
          namespace: default
        spec: {pins: [{name: p, text: x}]}
  - op: apply
    manager: b
    input: {apiVersion: merge.example.com/v1, kind: Board, metadata: {name: b}, spec: {pins: [{name: q}]}}
    expect:
      warnings: []
      changed: true
      object:
        apiVersion: merge.example.com/v1
        kind: Board
        metadata:
          managedFields:
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:pins': {'k:{"name":"p"}': {}}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:pins': {'k:{"name":"q"}': {}}}}
            manager: b
            operation: Apply
            time: "2025-01-01T00:00:02Z"
          name: b
          namespace: default
        spec: {pins: [{name: p, text: x}, {name: q}]}
  - op: apply
    manager: b
    input: {apiVersion: merge.example.com/v1, kind: Board, metadata: {name: b}, spec: {pins: [{name: p}]}}
    expect:
      conflicts: [{field: '.spec.pins[name="p"]', message: conflict with "a"}]
      message: 'Apply failed with 1 conflict: conflict with "a": .spec.pins[name="p"]'
