formatVersion: 1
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
