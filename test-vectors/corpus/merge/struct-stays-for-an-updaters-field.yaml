formatVersion: 1
crds:
- ../crds/boards.merge.example.com.yaml
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: struct-stays-for-an-updaters-field
  level: merge
  about: A named field stays for whatever another manager owns in it.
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
  - op: merge-patch
    manager: u
    input: {spec: {box: {height: 2}}}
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
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:box': {'f:height': {}}}}
            manager: u
            operation: Update
            time: "2025-01-01T00:00:02Z"
          name: b
          namespace: default
        spec: {box: {height: 2, width: 1}, title: x}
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
            time: "2025-01-01T00:00:03Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:box': {'f:height': {}}}}
            manager: u
            operation: Update
            time: "2025-01-01T00:00:02Z"
          name: b
          namespace: default
        spec: {box: {height: 2}, title: x}
