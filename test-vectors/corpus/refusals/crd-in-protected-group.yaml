formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: crd-in-protected-group
  about: A CRD in one of Kubernetes' own groups needs an annotation of approval.
  steps:
  - about: There is none.
    op: create
    manager: a
    input:
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata: {name: widgets.example.k8s.io}
      spec:
        group: example.k8s.io
        scope: Namespaced
        names: {plural: widgets, kind: Widget}
        versions:
        - name: v1
          served: true
          storage: true
          schema: {openAPIV3Schema: {type: object}}
    expect:
      error:
        code: 422
        message: 'CustomResourceDefinition.apiextensions.k8s.io "widgets.example.k8s.io" is invalid: metadata.annotations[api-approved.kubernetes.io]: Required value: protected groups must have approval annotation "api-approved.kubernetes.io", see https://github.com/kubernetes/enhancements/pull/1111'
        causes: [{field: 'metadata.annotations[api-approved.kubernetes.io]', reason: FieldValueRequired}]
