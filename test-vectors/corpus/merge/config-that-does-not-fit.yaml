formatVersion: 1
crds:
- ../crds/boards.merge.example.com.yaml
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: config-that-does-not-fit
  level: merge
  about: A config is refused for an undeclared field, a wrong shape, an item with no key, or a duplicate.
  steps:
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
            time: "2025-01-01T00:00:01Z"
          name: b
          namespace: default
        spec: {title: x}
  - op: apply
    manager: a
    input: {apiVersion: merge.example.com/v1, kind: Board, metadata: {name: b}, spec: {nope: 1}}
    expect:
      error:
        code: 500
        message: 'failed to create typed patch object (/b; merge.example.com/v1, Kind=Board): .spec.nope: field not declared in schema'
  - op: apply
    manager: a
    input: {apiVersion: merge.example.com/v1, kind: Board, metadata: {name: b}, spec: {title: 1}}
    expect:
      error:
        code: 500
        message: 'failed to create typed patch object (/b; merge.example.com/v1, Kind=Board): .spec.title: expected string, got &value.valueUnstructured{Value:1}'
  - op: apply
    manager: a
    input: {apiVersion: merge.example.com/v1, kind: Board, metadata: {name: b}, spec: {tags: p}}
    expect:
      error:
        code: 500
        message: 'failed to create typed patch object (/b; merge.example.com/v1, Kind=Board): .spec.tags: expected list, got &{p}'
  - op: apply
    manager: a
    input: {apiVersion: merge.example.com/v1, kind: Board, metadata: {name: b}, spec: {cards: [{text: x}]}}
    expect:
      error:
        code: 500
        message: 'failed to create typed patch object (/b; merge.example.com/v1, Kind=Board): .spec.cards: element 0: associative list with keys has an element that omits all key fields ["name"] (and doesn''t have default values for any key fields)'
  - op: apply
    manager: a
    input: {apiVersion: merge.example.com/v1, kind: Board, metadata: {name: b}, spec: {tags: [p, p]}}
    expect:
      error:
        code: 500
        message: 'failed to create typed patch object (/b; merge.example.com/v1, Kind=Board): .spec.tags: duplicate entries for key [="p"]'
  - op: apply
    manager: a
    input: {apiVersion: merge.example.com/v1, kind: Board, metadata: {name: b}, spec: {cards: [{name: p}, {name: p}]}}
    expect:
      error:
        code: 500
        message: 'failed to create typed patch object (/b; merge.example.com/v1, Kind=Board): .spec.cards: duplicate entries for key [name="p"]'
  - op: apply
    manager: a
    input: {apiVersion: merge.example.com/v1, kind: Board, metadata: {name: b}, spec: {tags: [null]}}
    expect:
      error:
        code: 500
        message: 'failed to create typed patch object (/b; merge.example.com/v1, Kind=Board): .spec.tags: element 0: associative list without keys has an element that''s an explicit null'
