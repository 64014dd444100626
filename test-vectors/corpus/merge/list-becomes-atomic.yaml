formatVersion: 1
crds:
- {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: boards.collapse.example.com}, spec: {group: collapse.example.com, scope: Namespaced, names: {kind: Board, plural: boards}, versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, properties: {spec: {type: object, properties: {title: {type: string}, cards: {type: array, x-kubernetes-list-type: map, x-kubernetes-list-map-keys: [name], items: {type: object, required: [name], properties: {name: {type: string}, text: {type: string}}}}}}}}}}]}}
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: list-becomes-atomic
  level: merge
  about: When a list becomes atomic, the paths in it collapse into its own.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: collapse.example.com/v1, kind: Board, metadata: {name: b}, spec: {cards: [{name: p}]}}
    expect:
      warnings: []
      changed: true
      object:
        apiVersion: collapse.example.com/v1
        kind: Board
        metadata:
          managedFields:
          - apiVersion: collapse.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:cards': {'k:{"name":"p"}': {.: {}, 'f:name': {}}}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: b
          namespace: default
        spec: {cards: [{name: p}]}
  - op: apply
    manager: b
    input: {apiVersion: collapse.example.com/v1, kind: Board, metadata: {name: b}, spec: {cards: [{name: q}]}}
    expect:
      warnings: []
      changed: true
      object:
        apiVersion: collapse.example.com/v1
        kind: Board
        metadata:
          managedFields:
          - apiVersion: collapse.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:cards': {'k:{"name":"p"}': {.: {}, 'f:name': {}}}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          - apiVersion: collapse.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:cards': {'k:{"name":"q"}': {.: {}, 'f:name': {}}}}}
            manager: b
            operation: Apply
            time: "2025-01-01T00:00:02Z"
          name: b
          namespace: default
        spec: {cards: [{name: p}, {name: q}]}
  - op: apply
    manager: c
    crd: {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: boards.collapse.example.com}, spec: {group: collapse.example.com, scope: Namespaced, names: {kind: Board, plural: boards}, versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, properties: {spec: {type: object, properties: {title: {type: string}, cards: {type: array, items: {type: object, required: [name], properties: {name: {type: string}, text: {type: string}}}}}}}}}}]}}
    input: {apiVersion: collapse.example.com/v1, kind: Board, metadata: {name: b}, spec: {title: x}}
    expect:
      warnings: []
      changed: true
      object:
        apiVersion: collapse.example.com/v1
        kind: Board
        metadata:
          managedFields:
          - apiVersion: collapse.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:cards': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          - apiVersion: collapse.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:cards': {}}}
            manager: b
            operation: Apply
            time: "2025-01-01T00:00:02Z"
          - apiVersion: collapse.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:title': {}}}
            manager: c
            operation: Apply
            time: "2025-01-01T00:00:03Z"
          name: b
          namespace: default
        spec: {cards: [{name: p}, {name: q}], title: x}
  - op: apply
    manager: a
    input: {apiVersion: collapse.example.com/v1, kind: Board, metadata: {name: b}, spec: {cards: [{name: p}]}}
    expect:
      conflicts: [{field: .spec.cards, message: conflict with "b"}]
      message: 'Apply failed with 1 conflict: conflict with "b": .spec.cards'
