formatVersion: 1
scenarios:
- name: limit-of-a-schema
  about: All rules together may cost 100,000,000, and the four dearest are blamed.
  steps:
  - about: Each of eleven rules fits alone.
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
                  - rule: self.all(a, self.all(b, a <= b))
                  - rule: self.all(a, self.all(b, a <= b))
                  - rule: self.all(a, self.all(b, a <= b))
                  - rule: self.all(a, self.all(b, a <= b))
                  - rule: self.all(a, self.all(b, a <= b))
                  - rule: self.all(a, self.all(b, a <= b))
                  - rule: self.all(a, self.all(b, a <= b))
                  - rule: self.all(a, self.all(b, a <= b))
                  - rule: self.all(a, self.all(b, a <= b))
                  - rule: self.all(a, self.all(b, a <= b))
