formatVersion: 1
crds:
- {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: boards.copies.example.com}, spec: {group: copies.example.com, scope: Namespaced, names: {kind: Board, plural: boards}, versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, properties: {spec: {type: object, properties: {title: {type: string}, cards: {type: array, items: {type: object, required: [name], properties: {name: {type: string}, text: {type: string}}}}}}}}}}]}}
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: duplicates-in-live
  level: merge
  about: Duplicates in the live object are one path, and a config's item replaces them all.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: copies.example.com/v1, kind: Board, metadata: {name: b}}
    expect:
      warnings: []
      changed: true
      object: {apiVersion: copies.example.com/v1, kind: Board, metadata: {name: b, namespace: default}}
  - op: merge-patch
    manager: u
    input: {spec: {cards: [{name: p, text: x}, {name: q}, {name: p, text: z}]}}
    expect:
      warnings: []
      changed: true
      object:
        apiVersion: copies.example.com/v1
        kind: Board
        metadata: {name: b, namespace: default}
        spec: {cards: [{name: p, text: x}, {name: q}, {name: p, text: z}]}
  - op: apply
    manager: a
    crd: {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: boards.copies.example.com}, spec: {group: copies.example.com, scope: Namespaced, names: {kind: Board, plural: boards}, versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, properties: {spec: {type: object, properties: {title: {type: string}, cards: {type: array, x-kubernetes-list-type: map, x-kubernetes-list-map-keys: [name], items: {type: object, required: [name], properties: {name: {type: string}, text: {type: string}}}}}}}}}}]}}
    input: {apiVersion: copies.example.com/v1, kind: Board, metadata: {name: b}, spec: {title: x}}
    expect:
      warnings: []
      changed: true
      object:
        apiVersion: copies.example.com/v1
        kind: Board
        metadata:
          managedFields:
          - apiVersion: copies.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:title': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:03Z"
          - apiVersion: copies.example.com/v1
            fieldsType: FieldsV1
            fieldsV1:
              f:spec: {.: {}, 'f:cards': {.: {}, 'k:{"name":"p"}': {}, 'k:{"name":"q"}': {.: {}, 'f:name': {}}}}
            manager: before-first-apply
            operation: Update
            time: "2025-01-01T00:00:03Z"
          name: b
          namespace: default
        spec: {cards: [{name: p, text: x}, {name: q}, {name: p, text: z}], title: x}
  - op: apply
    manager: a
    input: {apiVersion: copies.example.com/v1, kind: Board, metadata: {name: b}, spec: {cards: [{name: p}]}}
    expect:
      conflicts:
      - field: .spec.cards[name="p"]
        message: conflict with "before-first-apply" using copies.example.com/v1
      message: 'Apply failed with 1 conflict: conflict with "before-first-apply" using copies.example.com/v1: .spec.cards[name="p"]'
  - op: apply
    manager: a
    force: true
    input: {apiVersion: copies.example.com/v1, kind: Board, metadata: {name: b}, spec: {cards: [{name: p}]}}
    expect:
      warnings: []
      changed: true
      object:
        apiVersion: copies.example.com/v1
        kind: Board
        metadata:
          managedFields:
          - apiVersion: copies.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:cards': {'k:{"name":"p"}': {.: {}, 'f:name': {}}}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:05Z"
          - apiVersion: copies.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {.: {}, 'f:cards': {.: {}, 'k:{"name":"q"}': {.: {}, 'f:name': {}}}}}
            manager: before-first-apply
            operation: Update
            time: "2025-01-01T00:00:03Z"
          name: b
          namespace: default
        spec: {cards: [{name: p}, {name: q}]}
