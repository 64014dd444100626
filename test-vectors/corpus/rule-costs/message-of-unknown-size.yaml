formatVersion: 1
scenarios:
- name: message-of-unknown-size
  about: The text of a number has no known size, so adding to it costs too much.
  steps:
  - about: The message adds two texts.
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
                  type: integer
                  x-kubernetes-validations:
                  - {rule: self > 0, messageExpression: "'got ' + string(self)"}
