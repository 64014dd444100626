formatVersion: 1
crds:
- ../crds/boards.merge.example.com.yaml
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: keyed-list
  level: merge
  about: The items of a keyed list are known by their keys, and their fields have owners of their own.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: merge.example.com/v1, kind: Board, metadata: {name: b}, spec: {cards: [{name: p, text: x}]}}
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
            fieldsV1: {'f:spec': {'f:cards': {'k:{"name":"p"}': {.: {}, 'f:name': {}, 'f:text': {}}}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: b
          namespace: default
        spec: {cards: [{name: p, text: x}]}
  - op: apply
    manager: b
    input: {apiVersion: merge.example.com/v1, kind: Board, metadata: {name: b}, spec: {cards: [{name: p, color: red}, {name: q}]}}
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
            fieldsV1: {'f:spec': {'f:cards': {'k:{"name":"p"}': {.: {}, 'f:name': {}, 'f:text': {}}}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:cards: {'k:{"name":"p"}': {.: {}, 'f:color': {}, 'f:name': {}}, 'k:{"name":"q"}': {.: {}, 'f:name': {}}}
            manager: b
            operation: Apply
            time: "2025-01-01T00:00:02Z"
          name: b
          namespace: default
        spec: {cards: [{color: red, name: p, text: x}, {name: q}]}
  - op: apply
    manager: b
    input: {apiVersion: merge.example.com/v1, kind: Board, metadata: {name: b}, spec: {cards: [{name: p, text: z}]}}
    expect:
      conflicts: [{field: '.spec.cards[name="p"].text', message: conflict with "a"}]
      message: 'Apply failed with 1 conflict: conflict with "a": .spec.cards[name="p"].text'
