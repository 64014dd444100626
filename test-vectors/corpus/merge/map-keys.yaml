formatVersion: 1
crds:
- ../crds/boards.merge.example.com.yaml
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: map-keys
  level: merge
  about: A key of a map is owned itself, unlike a named field that holds a map.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: merge.example.com/v1, kind: Board, metadata: {name: b}, spec: {notes: {one: x}, shelves: {top: {width: 1}}}}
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
            fieldsV1: {'f:spec': {'f:notes': {'f:one': {}}, 'f:shelves': {'f:top': {.: {}, 'f:width': {}}}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: b
          namespace: default
        spec: {notes: {one: x}, shelves: {top: {width: 1}}}
  - op: apply
    manager: b
    input: {apiVersion: merge.example.com/v1, kind: Board, metadata: {name: b}, spec: {notes: {two: z}, shelves: {top: {height: 2}}}}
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
            fieldsV1: {'f:spec': {'f:notes': {'f:one': {}}, 'f:shelves': {'f:top': {.: {}, 'f:width': {}}}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:notes': {'f:two': {}}, 'f:shelves': {'f:top': {.: {}, 'f:height': {}}}}}
            manager: b
            operation: Apply
            time: "2025-01-01T00:00:02Z"
          name: b
          namespace: default
        spec: {notes: {one: x, two: z}, shelves: {top: {height: 2, width: 1}}}
