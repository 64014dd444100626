formatVersion: 1
scenarios:
- name: empty-parameters-are-a-change
  about: Storage forgets an empty map, so giving it again changes an immutable field.
  steps:
  - about: A creation takes it.
    op: apply
    manager: a
    input:
      apiVersion: storage.k8s.io/v1
      kind: StorageClass
      metadata: {name: empty-parameters}
      provisioner: example.com/disk
      parameters: {}
  - about: The same apply is then refused.
    op: apply
    manager: a
    input:
      apiVersion: storage.k8s.io/v1
      kind: StorageClass
      metadata: {name: empty-parameters}
      provisioner: example.com/disk
      parameters: {}
