formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/widgets.rules.example.com.yaml]
scenarios:
- name: invalid-config-is-500
  about: A config that does not fit the topology (unknown field, wrong scalar type, duplicate item, item without any key, null item) is a 500; one that fits it but fails the OpenAPI schema is a 422.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: rules.example.com/v1, kind: Widget, metadata: {name: x}, spec: {a: "1"}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {a: "1"}
  - op: apply
    manager: a
    input: {apiVersion: rules.example.com/v1, kind: Widget, metadata: {name: x}, spec: {nope: "1"}}
    expect:
      error:
        code: 500
        message: 'failed to create typed patch object (/x; rules.example.com/v1, Kind=Widget): .spec.nope: field not declared in schema'
  - op: apply
    manager: a
    input: {apiVersion: rules.example.com/v1, kind: Widget, metadata: {name: x}, spec: {a: 1}}
    expect:
      error:
        code: 500
        message: 'failed to create typed patch object (/x; rules.example.com/v1, Kind=Widget): .spec.a: expected string, got &value.valueUnstructured{Value:1}'
  - op: apply
    manager: a
    input:
      apiVersion: rules.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {tags: [x, x]}
    expect:
      error:
        code: 500
        message: 'failed to create typed patch object (/x; rules.example.com/v1, Kind=Widget): .spec.tags: duplicate entries for key [="x"]'
  - op: apply
    manager: a
    input:
      apiVersion: rules.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {items: [{v: "1"}]}
    expect:
      error:
        code: 500
        message: 'failed to create typed patch object (/x; rules.example.com/v1, Kind=Widget): .spec.items: element 0: associative list with keys has an element that omits all key fields ["name"] (and doesn''t have default values for any key fields)'
  - op: apply
    manager: a
    input: {apiVersion: rules.example.com/v1, kind: Widget, metadata: {name: x}, spec: {tags: [null]}}
    expect:
      error:
        code: 500
        message: 'failed to create typed patch object (/x; rules.example.com/v1, Kind=Widget): .spec.tags: element 0: associative list without keys has an element that''s an explicit null'
  - op: apply
    manager: a
    input: {apiVersion: rules.example.com/v1, kind: Widget, metadata: {name: x, nope: "1"}}
    expect:
      error:
        code: 500
        message: 'failed to create typed patch object (/x; rules.example.com/v1, Kind=Widget): .metadata.nope: field not declared in schema'
  - op: apply
    manager: a
    input: {apiVersion: rules.example.com/v1, kind: Widget, metadata: {name: x}, spec: {"n": 1.5}}
    expect:
      error:
        code: 422
        message: 'Widget.rules.example.com "x" is invalid: spec.n: Invalid value: "number": spec.n in body must be of type integer: "number"'
        causes: [{field: spec.n, reason: FieldValueTypeInvalid}]
  - op: apply
    manager: a
    input: {apiVersion: rules.example.com/v1, kind: Widget, metadata: {name: x}, spec: {day: 1}}
    expect:
      error:
        code: 422
        message: 'Widget.rules.example.com "x" is invalid: spec.day: Invalid value: "int64": spec.day in body must be of type date: "int64"'
        causes: [{field: spec.day, reason: FieldValueTypeInvalid}]
  - op: apply
    manager: a
    input:
      apiVersion: rules.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {port: {k: 1}}
    expect:
      error:
        code: 422
        message: 'Widget.rules.example.com "x" is invalid: spec.port: Invalid value: "object": spec.port in body must be of type integer,string: "object"'
        causes: [{field: spec.port, reason: FieldValueTypeInvalid}]
  - op: apply
    manager: a
    input:
      apiVersion: rules.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {pairs: [{p: "1"}]}
    expect:
      error:
        code: 422
        message: 'Widget.rules.example.com "x" is invalid: spec.pairs[0].q: Required value'
        causes: [{field: 'spec.pairs[0].q', reason: FieldValueRequired}]
  - op: apply
    manager: a
    input: {apiVersion: rules.example.com/v1, kind: Widget, metadata: {name: x}, spec: {args: [null]}}
    expect:
      error:
        code: 422
        message: 'Widget.rules.example.com "x" is invalid: spec.args[0]: Invalid value: "null": spec.args[0] in body must be of type string: "null"'
        causes: [{field: 'spec.args[0]', reason: FieldValueTypeInvalid}]
