formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: forbidden-empty-metadata
  about: A claim template's metadata may have no lists, not even empty ones.
  steps:
  - about: Three empty lists.
    op: create
    manager: a
    input:
      apiVersion: resource.k8s.io/v1
      kind: ResourceClaimTemplate
      metadata: {name: t}
      spec:
        metadata: {finalizers: [], ownerReferences: [], managedFields: []}
        spec: {}
    expect:
      error:
        code: 422
        message: 'ResourceClaimTemplate.resource.k8s.io "t" is invalid: [spec.metadata.ownerReferences: Forbidden: cannot be set, spec.metadata.finalizers: Forbidden: cannot be set, spec.metadata.managedFields: Forbidden: cannot be set]'
        causes:
        - {field: spec.metadata.finalizers, reason: FieldValueForbidden}
        - {field: spec.metadata.managedFields, reason: FieldValueForbidden}
        - {field: spec.metadata.ownerReferences, reason: FieldValueForbidden}
