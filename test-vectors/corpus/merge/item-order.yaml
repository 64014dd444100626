formatVersion: 1
crds:
- ../crds/boards.merge.example.com.yaml
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: item-order
  level: merge
  about: New items go before the next item that both sides have.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: merge.example.com/v1, kind: Board, metadata: {name: b}, spec: {tags: [p, x, q, w, r, z]}}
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
            fieldsV1:
              f:spec: {'f:tags': {'v:"p"': {}, 'v:"q"': {}, 'v:"r"': {}, 'v:"w"': {}, 'v:"x"': {}, 'v:"z"': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: b
          namespace: default
        spec: {tags: [p, x, q, w, r, z]}
  - op: apply
    manager: b
    input: {apiVersion: merge.example.com/v1, kind: Board, metadata: {name: b}, spec: {tags: [m, q, o]}}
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
            fieldsV1:
              f:spec: {'f:tags': {'v:"p"': {}, 'v:"q"': {}, 'v:"r"': {}, 'v:"w"': {}, 'v:"x"': {}, 'v:"z"': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:tags': {'v:"m"': {}, 'v:"o"': {}, 'v:"q"': {}}}}
            manager: b
            operation: Apply
            time: "2025-01-01T00:00:02Z"
          name: b
          namespace: default
        spec: {tags: [p, x, m, q, w, r, z, o]}
  - op: apply
    manager: c
    input: {apiVersion: merge.example.com/v1, kind: Board, metadata: {name: b}, spec: {tags: [w, k, p, r]}}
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
            fieldsV1:
              f:spec: {'f:tags': {'v:"p"': {}, 'v:"q"': {}, 'v:"r"': {}, 'v:"w"': {}, 'v:"x"': {}, 'v:"z"': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:tags': {'v:"m"': {}, 'v:"o"': {}, 'v:"q"': {}}}}
            manager: b
            operation: Apply
            time: "2025-01-01T00:00:02Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:tags': {'v:"k"': {}, 'v:"p"': {}, 'v:"r"': {}, 'v:"w"': {}}}}
            manager: c
            operation: Apply
            time: "2025-01-01T00:00:03Z"
          name: b
          namespace: default
        spec: {tags: [x, m, q, w, z, o, k, p, r]}
