formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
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
    expect:
      error:
        code: 422
        message: 'CustomResourceDefinition.apiextensions.k8s.io "teams.costs.example.com" is invalid: [spec.validation.openAPIV3Schema.properties[members].x-kubernetes-validations[0].rule: Forbidden: estimated rule cost exceeds budget by factor of more than 100x (try simplifying the rule, or adding maxItems, maxProperties, and maxLength where arrays, maps, and strings are declared), spec.validation.openAPIV3Schema.properties[members].x-kubernetes-validations[0].rule: Forbidden: contributed to estimated rule cost total exceeding cost limit for entire OpenAPIv3 schema, spec.validation.openAPIV3Schema: Forbidden: x-kubernetes-validations estimated rule cost total for entire OpenAPIv3 schema exceeds budget by factor of more than 100x (try simplifying the rule, or adding maxItems, maxProperties, and maxLength where arrays, maps, and strings are declared)]'
        causes:
        - {field: spec.validation.openAPIV3Schema, reason: FieldValueForbidden}
        - field: spec.validation.openAPIV3Schema.properties[members].x-kubernetes-validations[0].rule
          reason: FieldValueForbidden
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
    expect:
      warnings: []
      object:
        kind: CustomResourceDefinition
        apiVersion: apiextensions.k8s.io/v1
        metadata:
          name: teams.costs.example.com
          managedFields:
          - manager: a
            operation: Update
            apiVersion: apiextensions.k8s.io/v1
            time: "2025-01-01T00:00:02Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:conversion: {.: {}, 'f:strategy': {}}
                f:group: {}
                f:names: {'f:kind': {}, 'f:listKind': {}, 'f:plural': {}, 'f:singular': {}}
                f:scope: {}
                f:versions: {}
        spec:
          group: costs.example.com
          names: {plural: teams, singular: team, kind: Team, listKind: TeamList}
          scope: Namespaced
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
                    x-kubernetes-validations: [{rule: 'self.all(m, m.matches(''^[a-z]+$''))'}]
          conversion: {strategy: None}
        status: {conditions: null, acceptedNames: {plural: "", kind: ""}, storedVersions: [v1]}
