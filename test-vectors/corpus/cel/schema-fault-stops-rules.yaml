formatVersion: 1
crds: [../crds/pools.cel.example.com.yaml]
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: schema-fault-stops-rules
  about: No rule runs on an object with a value outside its enum.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: cel.example.com/v1, kind: Pool, metadata: {name: x}, spec: {min: 11, mode: other}}
    expect:
      error:
        code: 422
        message: 'Pool.cel.example.com "x" is invalid: [spec.mode: Unsupported value: "other": supported values: "fast", "slow", <nil>: Invalid value: null: some validation rules were not checked because the object was invalid; correct the existing errors to complete validation]'
        causes:
        - {field: <nil>, reason: FieldValueInvalid}
        - {field: spec.mode, reason: FieldValueNotSupported}
