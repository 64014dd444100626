formatVersion: 1
crds:
- ../crds/boards.merge.example.com.yaml
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: untracked-object
  level: merge
  about: With no entries, updates record nothing, and the first apply gives all to before-first-apply.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: merge.example.com/v1, kind: Board, metadata: {name: b}}
    expect:
      warnings: []
      changed: true
      object: {apiVersion: merge.example.com/v1, kind: Board, metadata: {name: b, namespace: default}}
  - op: merge-patch
    manager: u
    input: {spec: {title: x, size: 1}}
    expect:
      warnings: []
      changed: true
      object:
        apiVersion: merge.example.com/v1
        kind: Board
        metadata: {name: b, namespace: default}
        spec: {size: 1, title: x}
  - op: apply
    manager: a
    input: {apiVersion: merge.example.com/v1, kind: Board, metadata: {name: b}, spec: {title: z}}
    expect:
      conflicts:
      - {field: .spec.title, message: conflict with "before-first-apply" using merge.example.com/v1}
      message: 'Apply failed with 1 conflict: conflict with "before-first-apply" using merge.example.com/v1: .spec.title'
  - op: apply
    manager: a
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
            manager: a
            operation: Apply
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {.: {}, 'f:size': {}, 'f:title': {}}}
            manager: before-first-apply
            operation: Update
            time: "2025-01-01T00:00:04Z"
          name: b
          namespace: default
        spec: {size: 1, title: x}
