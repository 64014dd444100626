formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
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
    expect:
      error:
        code: 422
        message: 'CustomResourceDefinition.apiextensions.k8s.io "teams.costs.example.com" is invalid: [spec.validation.openAPIV3Schema.properties[members].x-kubernetes-validations[0].rule: Forbidden: contributed to estimated rule cost total exceeding cost limit for entire OpenAPIv3 schema, spec.validation.openAPIV3Schema.properties[members].x-kubernetes-validations[1].rule: Forbidden: contributed to estimated rule cost total exceeding cost limit for entire OpenAPIv3 schema, spec.validation.openAPIV3Schema.properties[members].x-kubernetes-validations[2].rule: Forbidden: contributed to estimated rule cost total exceeding cost limit for entire OpenAPIv3 schema, spec.validation.openAPIV3Schema.properties[members].x-kubernetes-validations[3].rule: Forbidden: contributed to estimated rule cost total exceeding cost limit for entire OpenAPIv3 schema, spec.validation.openAPIV3Schema: Forbidden: x-kubernetes-validations estimated rule cost total for entire OpenAPIv3 schema exceeds budget by factor of 1.099016x (try simplifying the rule, or adding maxItems, maxProperties, and maxLength where arrays, maps, and strings are declared)]'
        causes:
        - {field: spec.validation.openAPIV3Schema, reason: FieldValueForbidden}
        - field: spec.validation.openAPIV3Schema.properties[members].x-kubernetes-validations[0].rule
          reason: FieldValueForbidden
        - field: spec.validation.openAPIV3Schema.properties[members].x-kubernetes-validations[1].rule
          reason: FieldValueForbidden
        - field: spec.validation.openAPIV3Schema.properties[members].x-kubernetes-validations[2].rule
          reason: FieldValueForbidden
        - field: spec.validation.openAPIV3Schema.properties[members].x-kubernetes-validations[3].rule
          reason: FieldValueForbidden
