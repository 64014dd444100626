formatVersion: 1
crds:
- ../crds/boards.merge.example.com.yaml
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: new-order-is-no-conflict
  level: merge
  about: A config can reorder the items of others. That moves its time.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: merge.example.com/v1, kind: Board, metadata: {name: b}, spec: {tags: [p, q]}}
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
            fieldsV1: {'f:spec': {'f:tags': {'v:"p"': {}, 'v:"q"': {}}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: b
          namespace: default
        spec: {tags: [p, q]}
  - op: apply
    manager: b
    input: {apiVersion: merge.example.com/v1, kind: Board, metadata: {name: b}, spec: {tags: [q, p]}}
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
            fieldsV1: {'f:spec': {'f:tags': {'v:"p"': {}, 'v:"q"': {}}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:tags': {'v:"p"': {}, 'v:"q"': {}}}}
            manager: b
            operation: Apply
            time: "2025-01-01T00:00:02Z"
          name: b
          namespace: default
        spec: {tags: [q, p]}
