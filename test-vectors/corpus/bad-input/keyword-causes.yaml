formatVersion: 1
crds: [../crds/texts.checks.example.com.yaml]
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: keyword-causes
  about: An integer is compared with truncated bounds, and each kind of fault has its own cause.
  steps:
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Text
      metadata: {name: x}
      spec: {half: 1.5, floor: 0, template: {apiVersion: a/, kind: K}}
    expect:
      changed: true
      object:
        apiVersion: checks.example.com/v1
        kind: Text
        metadata:
          managedFields:
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:floor': {}, 'f:half': {}, 'f:template': {'f:apiVersion': {}, 'f:kind': {}}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {floor: 0, half: 1.5, template: {apiVersion: a/, kind: K}}
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Text
      metadata: {name: x}
      spec: {half: 1}
    expect:
      error:
        code: 422
        message: 'Text.checks.example.com "x" is invalid: spec.half: Invalid value: 0: factor MultipleOf declared for spec.half must be positive: 0'
        causes: [{field: spec.half, reason: FieldValueInvalid}]
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Text
      metadata: {name: x}
      spec: {short: bbb}
    expect:
      error:
        code: 422
        message: 'Text.checks.example.com "x" is invalid: spec.short: Too long: may not be more than 2 bytes'
        causes: [{field: spec.short, reason: FieldValueTooLong}]
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Text
      metadata: {name: x}
      spec: {closest: x}
    expect:
      error:
        code: 422
        message: 'Text.checks.example.com "x" is invalid: [<nil>: Invalid value: "": "spec.closest" must validate at least one schema (anyOf), spec.closest: Invalid value: "x": spec.closest in body must be of type date: "x"]'
        causes:
        - {field: <nil>, reason: FieldValueInvalid}
        - {field: spec.closest, reason: FieldValueTypeInvalid}
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Text
      metadata: {name: x}
      spec: {pools: {a: [x, x, x]}}
    expect:
      error:
        code: 500
        message: |-
          failed to create typed patch object (/x; checks.example.com/v1, Kind=Text): errors:
            .spec.pools.a: duplicate entries for key [="x"]
            .spec.pools.a: duplicate entries for key [="x"]
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Text
      metadata: {name: x}
      spec: {pools: {a: [xx]}}
    expect:
      error:
        code: 422
        message: 'Text.checks.example.com "x" is invalid: spec.pools.a[0]: Too long: may not be more than 1 byte'
        causes: [{field: 'spec.pools.a[0]', reason: FieldValueTooLong}]
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Text
      metadata: {name: x}
      spec: {template: {apiVersion: v1, kind: K, metadata: {generateName: a/}}}
    expect:
      error:
        code: 422
        message: 'Text.checks.example.com "x" is invalid: spec.template.metadata.generateName: Invalid value: "a/": may not contain ''/'''
        causes: [{field: spec.template.metadata.generateName, reason: FieldValueInvalid}]
