formatVersion: 1
crds:
- ../crds/boards.merge.example.com.yaml
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: free-form-changes-shape
  level: merge
  about: A scalar in place of a free-form map modifies it, and removes what it held.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: merge.example.com/v1, kind: Board, metadata: {name: b}, spec: {free: {map: {one: 1}}}}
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
            fieldsV1: {'f:spec': {'f:free': {'f:map': {.: {}, 'f:one': {}}}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: b
          namespace: default
        spec: {free: {map: {one: 1}}}
  - op: apply
    manager: b
    input: {apiVersion: merge.example.com/v1, kind: Board, metadata: {name: b}, spec: {free: {map: 5}}}
    expect:
      conflicts: [{field: .spec.free.map, message: conflict with "a"}]
      message: 'Apply failed with 1 conflict: conflict with "a": .spec.free.map'
  - op: apply
    manager: b
    force: true
    input: {apiVersion: merge.example.com/v1, kind: Board, metadata: {name: b}, spec: {free: {map: 5}}}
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
            fieldsV1: {'f:spec': {'f:free': {'f:map': {}}}}
            manager: b
            operation: Apply
            time: "2025-01-01T00:00:03Z"
          name: b
          namespace: default
        spec: {free: {map: 5}}
  - op: apply
    manager: a
    force: true
    input: {apiVersion: merge.example.com/v1, kind: Board, metadata: {name: b}, spec: {free: {map: {one: 1}}}}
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
            fieldsV1: {'f:spec': {'f:free': {'f:map': {.: {}, 'f:one': {}}}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:04Z"
          name: b
          namespace: default
        spec: {free: {map: {one: 1}}}
