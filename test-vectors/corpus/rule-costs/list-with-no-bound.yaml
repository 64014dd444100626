formatVersion: 1
scenarios:
- name: list-with-no-bound
  about: A list and a string with no bound are taken to fill a request.
  steps:
  - about: Neither has a bound.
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
                  items: {type: string}
                  x-kubernetes-validations:
                  - rule: self.all(m, m.matches('^[a-z]+$'))
  - about: Both have one.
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
                  maxItems: 100
                  items: {type: string, maxLength: 63}
                  x-kubernetes-validations:
                  - rule: self.all(m, m.matches('^[a-z]+$'))
