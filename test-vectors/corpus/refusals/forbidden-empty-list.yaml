formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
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
    expect:
      error:
        code: 422
        message: 'Pod "empty-claims" is invalid: spec.resources.claims: Forbidden: claims may not be set for Resources at pod-level'
        causes: [{field: spec.resources.claims, reason: FieldValueForbidden}]
  - about: In an apply.
    op: apply
    manager: a
    input:
      apiVersion: v1
      kind: Pod
      metadata: {name: empty-claims}
      spec: {resources: {claims: []}, containers: [{name: c, image: web}]}
    expect:
      error:
        code: 422
        message: 'Pod "empty-claims" is invalid: spec.resources.claims: Forbidden: claims may not be set for Resources at pod-level'
        causes: [{field: spec.resources.claims, reason: FieldValueForbidden}]
