formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: crd-empty-dependencies
  about: A schema may not have dependencies, not even none.
  steps:
  - about: An empty map.
    op: create
    manager: a
    dryRun: true
    input:
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata: {name: teams.costs.example.com}
      spec:
        group: costs.example.com
        scope: Namespaced
        names: {plural: teams, kind: Team}
        versions:
        - name: v1
          served: true
          storage: true
          schema:
            openAPIV3Schema:
              type: object
              properties:
                members:
                  type: object
                  dependencies: {}
    expect:
      error:
        code: 422
        message: 'CustomResourceDefinition.apiextensions.k8s.io "teams.costs.example.com" is invalid: spec.validation.openAPIV3Schema.properties[members].dependencies: Forbidden: dependencies is not supported'
        causes:
        - field: spec.validation.openAPIV3Schema.properties[members].dependencies
          reason: FieldValueForbidden
