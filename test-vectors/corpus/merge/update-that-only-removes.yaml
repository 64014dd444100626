formatVersion: 1
crds:
- ../crds/boards.merge.example.com.yaml
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: update-that-only-removes
  level: merge
  about: An update that gains no field keeps its time, and removal takes a path from every entry.
  steps:
  - op: create
    manager: u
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
            fieldsV1: {'f:spec': {.: {}, 'f:size': {}, 'f:title': {}}}
            manager: u
            operation: Update
            time: "2025-01-01T00:00:01Z"
          name: b
          namespace: default
        spec: {size: 1, title: x}
  - op: apply
    manager: a
    input: {apiVersion: merge.example.com/v1, kind: Board, metadata: {name: b}, spec: {size: 1}}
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
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {.: {}, 'f:size': {}, 'f:title': {}}}
            manager: u
            operation: Update
            time: "2025-01-01T00:00:01Z"
          name: b
          namespace: default
        spec: {size: 1, title: x}
  - op: merge-patch
    manager: u
    input: {spec: {size: null}}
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
            fieldsV1: {'f:spec': {.: {}, 'f:title': {}}}
            manager: u
            operation: Update
            time: "2025-01-01T00:00:01Z"
          name: b
          namespace: default
        spec: {title: x}
