formatVersion: 1
crds: [../crds/pools.cel.example.com.yaml]
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: each-map-value
  about: A rule on the values of a map runs for each of them.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: cel.example.com/v1, kind: Pool, metadata: {name: x}, spec: {min: 1, quotas: {cpu: 0, disk: 1, example.com/gpu: 0}}}
    expect:
      error:
        code: 422
        message: 'Pool.cel.example.com "x" is invalid: [spec.quotas[cpu]: Invalid value: "integer": failed rule: self > 0, spec.quotas[example.com/gpu]: Invalid value: "integer": failed rule: self > 0]'
        causes:
        - {field: 'spec.quotas[cpu]', reason: FieldValueInvalid}
        - {field: 'spec.quotas[example.com/gpu]', reason: FieldValueInvalid}
