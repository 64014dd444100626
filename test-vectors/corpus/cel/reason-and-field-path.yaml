formatVersion: 1
crds: [../crds/pools.cel.example.com.yaml]
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: reason-and-field-path
  about: A rule chooses the reason and the field of its cause, and all failures are reported.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: cel.example.com/v1, kind: Pool, metadata: {name: x}, spec: {min: 1, replicas: 11, quotas: {memory: 1}}}
    expect:
      error:
        code: 422
        message: 'Pool.cel.example.com "x" is invalid: [spec.replicas: Forbidden: failed rule: !has(self.replicas) || self.replicas <= self.max, spec.quotas[cpu]: Required value: failed rule: !has(self.quotas) || ''cpu'' in self.quotas]'
        causes:
        - {field: 'spec.quotas[cpu]', reason: FieldValueRequired}
        - {field: spec.replicas, reason: FieldValueForbidden}
