formatVersion: 1
crds:
- ../crds/boards.merge.example.com.yaml
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: atomic-map
  level: merge
  about: An atomic map is owned and replaced whole.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: merge.example.com/v1, kind: Board, metadata: {name: b}, spec: {selector: {app: x}}}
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
            fieldsV1: {'f:spec': {'f:selector': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: b
          namespace: default
        spec: {selector: {app: x}}
  - op: apply
    manager: b
    input: {apiVersion: merge.example.com/v1, kind: Board, metadata: {name: b}, spec: {selector: {app: x, tier: z}}}
    expect:
      conflicts: [{field: .spec.selector, message: conflict with "a"}]
      message: 'Apply failed with 1 conflict: conflict with "a": .spec.selector'
  - op: apply
    manager: b
    force: true
    input: {apiVersion: merge.example.com/v1, kind: Board, metadata: {name: b}, spec: {selector: {tier: z}}}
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
            fieldsV1: {'f:spec': {'f:selector': {}}}
            manager: b
            operation: Apply
            time: "2025-01-01T00:00:03Z"
          name: b
          namespace: default
        spec: {selector: {tier: z}}
