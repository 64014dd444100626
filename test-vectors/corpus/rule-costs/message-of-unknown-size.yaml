formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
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
    expect:
      error:
        code: 422
        message: 'CustomResourceDefinition.apiextensions.k8s.io "teams.costs.example.com" is invalid: [spec.validation.openAPIV3Schema.properties[members].x-kubernetes-validations[0].messageExpression: Forbidden: estimated messageExpression cost exceeds budget by factor of more than 100x (try simplifying the rule, or adding maxItems, maxProperties, and maxLength where arrays, maps, and strings are declared), spec.validation.openAPIV3Schema.properties[members].x-kubernetes-validations[0].messageExpression: Forbidden: contributed to estimated rule cost total exceeding cost limit for entire OpenAPIv3 schema, spec.validation.openAPIV3Schema: Forbidden: x-kubernetes-validations estimated rule cost total for entire OpenAPIv3 schema exceeds budget by factor of more than 100x (try simplifying the rule, or adding maxItems, maxProperties, and maxLength where arrays, maps, and strings are declared)]'
        causes:
        - {field: spec.validation.openAPIV3Schema, reason: FieldValueForbidden}
        - field: spec.validation.openAPIV3Schema.properties[members].x-kubernetes-validations[0].messageExpression
          reason: FieldValueForbidden
