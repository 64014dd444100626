formatVersion: 1
crds: [../crds/texts.checks.example.com.yaml]
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: formats-and-unicode-patterns
  about: The looser formats, and patterns with Unicode classes, case folding and long repeats.
  steps:
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Text
      metadata: {name: x}
      spec: {uri: /a, email: Ann <a@b>, host: a-bc, wait: 2 weeks, anyCase: "\u1c80.Example", letters: "\U00011f04", repeated: a-1}
    expect:
      changed: true
      object:
        apiVersion: checks.example.com/v1
        kind: Text
        metadata:
          managedFields:
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1:
              f:spec: {'f:anyCase': {}, 'f:email': {}, 'f:host': {}, 'f:letters': {}, 'f:repeated': {}, 'f:uri': {}, 'f:wait': {}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec:
          anyCase: ᲀ.Example
          email: Ann <a@b>
          host: a-bc
          letters: 𑼄
          repeated: a-1
          uri: /a
          wait: 2 weeks
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Text
      metadata: {name: x}
      spec: {uri: example.com}
    expect:
      error:
        code: 422
        message: 'Text.checks.example.com "x" is invalid: spec.uri: Invalid value: "example.com": spec.uri in body must be of type uri: "example.com"'
        causes: [{field: spec.uri, reason: FieldValueTypeInvalid}]
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Text
      metadata: {name: x}
      spec: {email: a@b, host: web-1}
    expect:
      error:
        code: 422
        message: 'Text.checks.example.com "x" is invalid: spec.host: Invalid value: "web-1": spec.host in body must be of type hostname: "web-1"'
        causes: [{field: spec.host, reason: FieldValueTypeInvalid}]
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Text
      metadata: {name: x}
      spec: {email: a..b@c}
    expect:
      error:
        code: 422
        message: 'Text.checks.example.com "x" is invalid: spec.email: Invalid value: "a..b@c": spec.email in body must be of type email: "a..b@c"'
        causes: [{field: spec.email, reason: FieldValueTypeInvalid}]
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Text
      metadata: {name: x}
      spec: {wait: 1y}
    expect:
      error:
        code: 422
        message: 'Text.checks.example.com "x" is invalid: spec.wait: Invalid value: "1y": spec.wait in body must be of type duration: "1y"'
        causes: [{field: spec.wait, reason: FieldValueTypeInvalid}]
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Text
      metadata: {name: x}
      spec: {anyCase: a_b}
    expect:
      error:
        code: 422
        message: 'Text.checks.example.com "x" is invalid: spec.anyCase: Invalid value: "a_b": spec.anyCase in body should match ''(?i)^[a-z0-9\x{00a1}-\x{ffff}.-]+$'''
        causes: [{field: spec.anyCase, reason: FieldValueInvalid}]
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Text
      metadata: {name: x}
      spec: {letters: a1}
    expect:
      error:
        code: 422
        message: 'Text.checks.example.com "x" is invalid: spec.letters: Invalid value: "a1": spec.letters in body should match ''^\p{Letter}+$'''
        causes: [{field: spec.letters, reason: FieldValueInvalid}]
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Text
      metadata: {name: x}
      spec: {repeated: A}
    expect:
      error:
        code: 422
        message: 'Text.checks.example.com "x" is invalid: spec.repeated: Invalid value: "A": spec.repeated in body should match ''^([a-z]|[0-9]|-|_){1,1000}$'''
        causes: [{field: spec.repeated, reason: FieldValueInvalid}]
