formatVersion: 1
scenarios:
- name: forbidden-empty-list
  about: A forbidden list is refused even if it is empty.
  steps:
  - about: In a creation.
    op: create
    manager: a
    input:
      apiVersion: v1
      kind: Pod
      metadata: {name: empty-claims}
      spec: {resources: {claims: []}, containers: [{name: c, image: web}]}
  - about: In an apply.
    op: apply
    manager: a
    input:
      apiVersion: v1
      kind: Pod
      metadata: {name: empty-claims}
      spec: {resources: {claims: []}, containers: [{name: c, image: web}]}
