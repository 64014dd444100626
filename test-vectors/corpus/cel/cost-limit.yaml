formatVersion: 1
crds: [../crds/samples.cel.example.com.yaml]
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: cost-limit
  about: A rule that would give true is stopped when it costs too much.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: cel.example.com/v1, kind: Sample, metadata: {name: x}, spec: {grid: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}}
    expect:
      error:
        code: 422
        message: 'Sample.cel.example.com "x" is invalid: spec.grid: Invalid value: "array": ''operation cancelled: actual cost limit exceeded'': no further validation rules will be run due to call cost exceeds limit for rule: self.all(a, self.all(b, self.all(c, a + b + c >= 0)))'
        causes: [{field: spec.grid, reason: FieldValueInvalid}]
