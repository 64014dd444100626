formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: finalizer-without-domain
  about: Most built-in kinds take no finalizer without a domain.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: v1, kind: ConfigMap, metadata: {name: x, finalizers: [cleanup]}}
    expect:
      error:
        code: 422
        message: 'ConfigMap "x" is invalid: metadata.finalizers[0]: Invalid value: "cleanup": name is neither a standard finalizer name nor is it fully qualified'
        causes: [{field: 'metadata.finalizers[0]', reason: FieldValueInvalid}]
