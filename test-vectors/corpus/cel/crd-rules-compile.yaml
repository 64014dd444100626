formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: crd-rules-compile
  about: The rules of a CRD must compile, and its defaults must keep them.
  steps:
  - about: A rule compares a number with a text, and a message is a number.
    op: create
    manager: a
    input:
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata: {name: widgets.example.com}
      spec:
        group: example.com
        scope: Namespaced
        names: {plural: widgets, kind: Widget}
        versions:
        - name: v1
          served: true
          storage: true
          schema:
            openAPIV3Schema:
              type: object
              properties:
                size:
                  type: integer
                  x-kubernetes-validations:
                  - {rule: "self == 'large'"}
                  - {rule: self > 0, messageExpression: self}
    expect:
      error:
        code: 422
        message: |-
          CustomResourceDefinition.apiextensions.k8s.io "widgets.example.com" is invalid: [spec.validation.openAPIV3Schema.properties[size].x-kubernetes-validations[0].rule: Invalid value: {"Rule":"self == 'large'","Message":"","MessageExpression":"","Reason":null,"FieldPath":"","OptionalOldSelf":null}: compilation failed: ERROR: <input>:1:6: found no matching overload for '_==_' applied to '(int, string)'
           | self == 'large'
           | .....^, spec.validation.openAPIV3Schema.properties[size].x-kubernetes-validations[1].messageExpression: Invalid value: {"Rule":"self \u003e 0","Message":"","MessageExpression":"self","Reason":null,"FieldPath":"","OptionalOldSelf":null}: messageExpression must evaluate to a string]
        causes:
        - field: spec.validation.openAPIV3Schema.properties[size].x-kubernetes-validations[0].rule
          reason: FieldValueInvalid
        - field: spec.validation.openAPIV3Schema.properties[size].x-kubernetes-validations[1].messageExpression
          reason: FieldValueInvalid
  - about: The items of an atomic list have no old value.
    op: create
    manager: a
    input:
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata: {name: widgets.example.com}
      spec:
        group: example.com
        scope: Namespaced
        names: {plural: widgets, kind: Widget}
        versions:
        - name: v1
          served: true
          storage: true
          schema:
            openAPIV3Schema:
              type: object
              properties:
                ports: {type: array, maxItems: 8, items: {type: integer, x-kubernetes-validations: [{rule: self == oldSelf}]}}
    expect:
      error:
        code: 422
        message: 'CustomResourceDefinition.apiextensions.k8s.io "widgets.example.com" is invalid: spec.validation.openAPIV3Schema.properties[ports].items.x-kubernetes-validations[0].rule: Invalid value: "self == oldSelf": oldSelf cannot be used on the uncorrelatable portion of the schema within spec.validation.openAPIV3Schema.properties[ports]'
        causes:
        - field: spec.validation.openAPIV3Schema.properties[ports].items.x-kubernetes-validations[0].rule
          reason: FieldValueInvalid
  - about: An optional oldSelf is not used.
    op: create
    manager: a
    input:
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata: {name: widgets.example.com}
      spec:
        group: example.com
        scope: Namespaced
        names: {plural: widgets, kind: Widget}
        versions:
        - name: v1
          served: true
          storage: true
          schema:
            openAPIV3Schema:
              type: object
              properties:
                size: {type: integer, x-kubernetes-validations: [{rule: self > 0, optionalOldSelf: true}]}
    expect:
      error:
        code: 422
        message: 'CustomResourceDefinition.apiextensions.k8s.io "widgets.example.com" is invalid: spec.validation.openAPIV3Schema.properties[size].x-kubernetes-validations[0].optionalOldSelf: Invalid value: true: may not be set if oldSelf is not used in rule'
        causes:
        - field: spec.validation.openAPIV3Schema.properties[size].x-kubernetes-validations[0].optionalOldSelf
          reason: FieldValueInvalid
  - about: A value with no type takes no rule.
    op: create
    manager: a
    input:
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata: {name: widgets.example.com}
      spec:
        group: example.com
        scope: Namespaced
        names: {plural: widgets, kind: Widget}
        versions:
        - name: v1
          served: true
          storage: true
          schema:
            openAPIV3Schema:
              type: object
              properties:
                anything: {x-kubernetes-preserve-unknown-fields: true, x-kubernetes-validations: [{rule: "true"}]}
    expect:
      error:
        code: 422
        message: 'CustomResourceDefinition.apiextensions.k8s.io "widgets.example.com" is invalid: spec.validation.openAPIV3Schema.properties[anything].x-kubernetes-validations: Internal error: internal error: failed to construct type information for x-kubernetes-validations rules: unable to convert structural schema to CEL declarations'
        causes:
        - field: spec.validation.openAPIV3Schema.properties[anything].x-kubernetes-validations
          reason: InternalError
  - about: A default breaks its rule.
    op: create
    manager: a
    input:
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata: {name: widgets.example.com}
      spec:
        group: example.com
        scope: Namespaced
        names: {plural: widgets, kind: Widget}
        versions:
        - name: v1
          served: true
          storage: true
          schema:
            openAPIV3Schema:
              type: object
              properties:
                size: {type: integer, default: 0, x-kubernetes-validations: [{rule: self > 0}]}
    expect:
      error:
        code: 422
        message: 'CustomResourceDefinition.apiextensions.k8s.io "widgets.example.com" is invalid: spec.validation.openAPIV3Schema.properties[size].default: Invalid value: "integer": failed rule: self > 0'
        causes: [{field: 'spec.validation.openAPIV3Schema.properties[size].default', reason: FieldValueInvalid}]
  - about: A rule that does not compile is found at its default.
    op: create
    manager: a
    input:
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata: {name: widgets.example.com}
      spec:
        group: example.com
        scope: Namespaced
        names: {plural: widgets, kind: Widget}
        versions:
        - name: v1
          served: true
          storage: true
          schema:
            openAPIV3Schema:
              type: object
              properties:
                size: {type: integer, default: 1, x-kubernetes-validations: [{rule: self.big}]}
    expect:
      error:
        code: 422
        message: |-
          CustomResourceDefinition.apiextensions.k8s.io "widgets.example.com" is invalid: spec.validation.openAPIV3Schema.properties[size].default: Invalid value: "integer": rule compile error: compilation failed: ERROR: <input>:1:5: type 'int' does not support field selection
           | self.big
           | ....^
        causes: [{field: 'spec.validation.openAPIV3Schema.properties[size].default', reason: FieldValueInvalid}]
