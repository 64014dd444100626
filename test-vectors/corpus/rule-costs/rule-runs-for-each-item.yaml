formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: rule-runs-for-each-item
  about: A rule counts once for each value that its node can have.
  steps:
  - about: The list has no bound.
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
                  type: array
                  items:
                    type: string
                    maxLength: 63
                    x-kubernetes-validations:
                    - rule: self.matches('^[a-z]+$')
    expect:
      error:
        code: 422
        message: 'CustomResourceDefinition.apiextensions.k8s.io "teams.costs.example.com" is invalid: spec.validation.openAPIV3Schema.properties[members].items.x-kubernetes-validations[0].rule: Forbidden: estimated rule cost exceeds budget by factor of 5.6x (try simplifying the rule, or adding maxItems, maxProperties, and maxLength where arrays, maps, and strings are declared)'
        causes:
        - field: spec.validation.openAPIV3Schema.properties[members].items.x-kubernetes-validations[0].rule
          reason: FieldValueForbidden
