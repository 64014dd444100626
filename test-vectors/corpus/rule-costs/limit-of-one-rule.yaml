formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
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
    expect:
      error:
        code: 422
        message: 'CustomResourceDefinition.apiextensions.k8s.io "teams.costs.example.com" is invalid: spec.validation.openAPIV3Schema.properties[members].x-kubernetes-validations[0].rule: Forbidden: estimated rule cost exceeds budget by factor of 1.000654x (try simplifying the rule, or adding maxItems, maxProperties, and maxLength where arrays, maps, and strings are declared)'
        causes:
        - field: spec.validation.openAPIV3Schema.properties[members].x-kubernetes-validations[0].rule
          reason: FieldValueForbidden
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
                    maxItems: 1290
                    items: {type: integer}
                    x-kubernetes-validations: [{rule: 'self.all(a, self.all(b, a <= b))'}]
          conversion: {strategy: None}
        status: {conditions: null, acceptedNames: {plural: "", kind: ""}, storedVersions: [v1]}
