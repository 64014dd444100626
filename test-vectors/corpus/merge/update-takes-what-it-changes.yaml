formatVersion: 1
crds:
- ../crds/boards.merge.example.com.yaml
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: update-takes-what-it-changes
  level: merge
  about: An update never conflicts. It takes the fields that it changes, and shares none.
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
  - op: update
    manager: u
    input: {apiVersion: merge.example.com/v1, kind: Board, metadata: {name: b}, spec: {title: z, size: 1}}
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
            fieldsV1: {'f:spec': {'f:size': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:title': {}}}
            manager: u
            operation: Update
            time: "2025-01-01T00:00:02Z"
          name: b
          namespace: default
        spec: {size: 1, title: z}
  - op: apply
    manager: a
    input: {apiVersion: merge.example.com/v1, kind: Board, metadata: {name: b}, spec: {title: x, size: 1}}
    expect:
      conflicts: [{field: .spec.title, message: conflict with "u" using merge.example.com/v1}]
      message: 'Apply failed with 1 conflict: conflict with "u" using merge.example.com/v1: .spec.title'
