formatVersion: 1
crds: [../crds/pools.cel.example.com.yaml]
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: root-sees-name
  about: A rule at the root can read the name.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: cel.example.com/v1, kind: Pool, metadata: {name: too-long}, spec: {min: 1}}
    expect:
      error:
        code: 422
        message: 'Pool.cel.example.com "too-long" is invalid: <nil>: Invalid value: "object": failed rule: self.metadata.name.size() <= 5'
        causes: [{field: <nil>, reason: FieldValueInvalid}]
