formatVersion: 1
scenarios:
- name: limit-of-one-rule
  about: A rule may cost 10,000,000.
  steps:
  - about: One item too many.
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
                  maxItems: 1291
                  items: {type: integer}
                  x-kubernetes-validations:
                  - rule: self.all(a, self.all(b, a <= b))
  - about: It just fits.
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
                  maxItems: 1290
                  items: {type: integer}
                  x-kubernetes-validations:
                  - rule: self.all(a, self.all(b, a <= b))
