formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: crd-rule-declarations
  about: What stands beside a rule is checked before the rule is compiled.
  steps:
  - about: The message has two lines, and the reason is unknown.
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
                spec:
                  type: object
                  x-kubernetes-validations:
                  - {rule: "true", message: "one\ntwo", reason: Wrong}
    expect:
      error:
        code: 422
        message: 'CustomResourceDefinition.apiextensions.k8s.io "widgets.example.com" is invalid: [spec.validation.openAPIV3Schema.properties[spec].x-kubernetes-validations[0].message: Invalid value: "one\ntwo": must not contain line breaks, spec.validation.openAPIV3Schema.properties[spec].x-kubernetes-validations[0].reason: Unsupported value: "Wrong": supported values: "FieldValueDuplicate", "FieldValueForbidden", "FieldValueInvalid", "FieldValueRequired"]'
        causes:
        - field: spec.validation.openAPIV3Schema.properties[spec].x-kubernetes-validations[0].message
          reason: FieldValueInvalid
        - field: spec.validation.openAPIV3Schema.properties[spec].x-kubernetes-validations[0].reason
          reason: FieldValueNotSupported
  - about: The path leaves the schema.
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
                spec: {type: object, x-kubernetes-validations: [{rule: "true", fieldPath: .size}]}
    expect:
      error:
        code: 422
        message: 'CustomResourceDefinition.apiextensions.k8s.io "widgets.example.com" is invalid: spec.validation.openAPIV3Schema.properties[spec].x-kubernetes-validations[0].fieldPath: Invalid value: ".size": must be a valid path'
        causes:
        - field: spec.validation.openAPIV3Schema.properties[spec].x-kubernetes-validations[0].fieldPath
          reason: FieldValueInvalid
