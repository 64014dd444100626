formatVersion: 1
crds:
- ../crds/boards.merge.example.com.yaml
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: several-conflicts
  level: merge
  about: There is a conflict for each owner of each changed path.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: merge.example.com/v1, kind: Board, metadata: {name: b}, spec: {title: x, size: 1}}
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
            fieldsV1: {'f:spec': {'f:size': {}, 'f:title': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: b
          namespace: default
        spec: {size: 1, title: x}
  - op: apply
    manager: b
    input: {apiVersion: merge.example.com/v1, kind: Board, metadata: {name: b}, spec: {title: x}}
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
            fieldsV1: {'f:spec': {'f:title': {}}}
            manager: b
            operation: Apply
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:size': {}, 'f:title': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: b
          namespace: default
        spec: {size: 1, title: x}
  - op: apply
    manager: c
    input: {apiVersion: merge.example.com/v1, kind: Board, metadata: {name: b}, spec: {title: z, size: 2}}
    expect:
      conflicts:
      - {field: .spec.size, message: conflict with "a"}
      - {field: .spec.title, message: conflict with "a"}
      - {field: .spec.title, message: conflict with "b"}
      message: |-
        Apply failed with 3 conflicts: conflicts with "a":
        - .spec.size
        - .spec.title
        conflicts with "b":
        - .spec.title
