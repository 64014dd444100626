formatVersion: 1
crds:
- ../crds/boards.merge.example.com.yaml
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: first-apply
  level: merge
  about: An applier owns the leaves that it sends, and no named container.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: merge.example.com/v1, kind: Board, metadata: {name: b}, spec: {title: x, box: {width: 1}}}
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
            fieldsV1: {'f:spec': {'f:box': {'f:width': {}}, 'f:title': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: b
          namespace: default
        spec: {box: {width: 1}, title: x}
