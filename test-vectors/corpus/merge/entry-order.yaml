formatVersion: 1
crds:
- ../crds/boards.merge.example.com.yaml
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: entry-order
  level: merge
  about: Apply entries come first, and then the order is by time and by manager.
  steps:
  - op: create
    manager: u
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
            fieldsV1: {'f:spec': {.: {}, 'f:size': {}}}
            manager: u
            operation: Update
            time: "2025-01-01T00:00:01Z"
          name: b
          namespace: default
        spec: {size: 1}
  - op: apply
    manager: z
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
            manager: z
            operation: Apply
            time: "2025-01-01T00:00:02Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {.: {}, 'f:size': {}}}
            manager: u
            operation: Update
            time: "2025-01-01T00:00:01Z"
          name: b
          namespace: default
        spec: {size: 1, title: x}
  - op: apply
    manager: b
    input: {apiVersion: merge.example.com/v1, kind: Board, metadata: {name: b}, spec: {box: {width: 1}}}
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
            manager: z
            operation: Apply
            time: "2025-01-01T00:00:02Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:box': {'f:width': {}}}}
            manager: b
            operation: Apply
            time: "2025-01-01T00:00:03Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {.: {}, 'f:size': {}}}
            manager: u
            operation: Update
            time: "2025-01-01T00:00:01Z"
          name: b
          namespace: default
        spec: {box: {width: 1}, size: 1, title: x}
  - op: apply
    manager: m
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
            manager: m
            operation: Apply
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:title': {}}}
            manager: z
            operation: Apply
            time: "2025-01-01T00:00:02Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:box': {'f:width': {}}}}
            manager: b
            operation: Apply
            time: "2025-01-01T00:00:03Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {.: {}, 'f:size': {}}}
            manager: u
            operation: Update
            time: "2025-01-01T00:00:01Z"
          name: b
          namespace: default
        spec: {box: {width: 1}, size: 1, title: x}
  - op: apply
    manager: c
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
            manager: c
            operation: Apply
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:title': {}}}
            manager: m
            operation: Apply
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:title': {}}}
            manager: z
            operation: Apply
            time: "2025-01-01T00:00:02Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:box': {'f:width': {}}}}
            manager: b
            operation: Apply
            time: "2025-01-01T00:00:03Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {.: {}, 'f:size': {}}}
            manager: u
            operation: Update
            time: "2025-01-01T00:00:01Z"
          name: b
          namespace: default
        spec: {box: {width: 1}, size: 1, title: x}
