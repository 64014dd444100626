formatVersion: 1
crds:
- ../crds/boards.merge.example.com.yaml
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: pruning
  level: merge
  about: What an applier no longer sends is removed, and so is a container that only it had filled.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: merge.example.com/v1, kind: Board, metadata: {name: b}, spec: {title: x, size: 1, box: {width: 1}, tags: [p]}}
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
            fieldsV1: {'f:spec': {'f:box': {'f:width': {}}, 'f:size': {}, 'f:tags': {'v:"p"': {}}, 'f:title': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: b
          namespace: default
        spec: {box: {width: 1}, size: 1, tags: [p], title: x}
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
            time: "2025-01-01T00:00:02Z"
          name: b
          namespace: default
        spec: {title: x}
