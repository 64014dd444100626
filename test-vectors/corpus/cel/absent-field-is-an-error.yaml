formatVersion: 1
crds: [../crds/pools.cel.example.com.yaml]
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: absent-field-is-an-error
  about: To read a field that is not set fails the rule.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: cel.example.com/v1, kind: Pool, metadata: {name: x}, spec: {max: 3}}
    expect:
      error:
        code: 422
        message: 'Pool.cel.example.com "x" is invalid: spec: Invalid value: "object": no such key: min evaluating rule: self.min <= self.max'
        causes: [{field: spec, reason: FieldValueInvalid}]
