formatVersion: 1
crds:
- ../crds/boards.merge.example.com.yaml
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: set
  level: merge
  about: The items of a set are known by their values.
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
    input: {apiVersion: merge.example.com/v1, kind: Board, metadata: {name: b}, spec: {tags: [q, r]}}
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
            fieldsV1: {'f:spec': {'f:tags': {'v:"q"': {}, 'v:"r"': {}}}}
            manager: b
            operation: Apply
            time: "2025-01-01T00:00:02Z"
          name: b
          namespace: default
        spec: {tags: [p, q, r]}
  - op: apply
    manager: a
    input: {apiVersion: merge.example.com/v1, kind: Board, metadata: {name: b}, spec: {tags: [s]}}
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
            fieldsV1: {'f:spec': {'f:tags': {'v:"q"': {}, 'v:"r"': {}}}}
            manager: b
            operation: Apply
            time: "2025-01-01T00:00:02Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:tags': {'v:"s"': {}}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:03Z"
          name: b
          namespace: default
        spec: {tags: [q, r, s]}
