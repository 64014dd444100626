formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: crd-not-structural
  about: Every value of a CRD has one type, which is stated outside of allOf, anyOf, oneOf and not.
  steps:
  - about: A field has no type, and a list no items.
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
                size: {minimum: 1}
                hosts: {type: array}
    expect:
      error:
        code: 422
        message: 'CustomResourceDefinition.apiextensions.k8s.io "widgets.example.com" is invalid: [spec.validation.openAPIV3Schema.properties[hosts].items: Required value: must be specified, spec.validation.openAPIV3Schema.properties[size].type: Required value: must not be empty for specified object fields]'
        causes:
        - {field: 'spec.validation.openAPIV3Schema.properties[hosts].items', reason: FieldValueRequired}
        - {field: 'spec.validation.openAPIV3Schema.properties[size].type', reason: FieldValueRequired}
  - about: A junctor gives a default.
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
                size: {type: integer, anyOf: [{default: 1}]}
    expect:
      error:
        code: 422
        message: 'CustomResourceDefinition.apiextensions.k8s.io "widgets.example.com" is invalid: spec.validation.openAPIV3Schema.properties[size].anyOf[0].default: Forbidden: must be undefined to be structural'
        causes:
        - field: spec.validation.openAPIV3Schema.properties[size].anyOf[0].default
          reason: FieldValueForbidden
  - about: Only a junctor of the root names the field.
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
                size: {type: integer}
              not: {properties: {color: {enum: [red]}}}
    expect:
      error:
        code: 422
        message: 'CustomResourceDefinition.apiextensions.k8s.io "widgets.example.com" is invalid: spec.validation.openAPIV3Schema.properties[color]: Required value: because it is defined in spec.validation.openAPIV3Schema.not.properties[color]'
        causes: [{field: 'spec.validation.openAPIV3Schema.properties[color]', reason: FieldValueRequired}]
  - about: The root's metadata has labels, and an embedded resource has no fields.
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
                metadata: {type: object, properties: {labels: {type: object}}}
                template: {type: object, x-kubernetes-embedded-resource: true}
    expect:
      error:
        code: 422
        message: 'CustomResourceDefinition.apiextensions.k8s.io "widgets.example.com" is invalid: [spec.validation.openAPIV3Schema.properties[metadata]: Forbidden: must not specify anything other than name and generateName, but metadata is implicitly specified, spec.validation.openAPIV3Schema.properties[template].properties: Required value: must not be empty if x-kubernetes-embedded-resource is true without x-kubernetes-preserve-unknown-fields]'
        causes:
        - {field: 'spec.validation.openAPIV3Schema.properties[metadata]', reason: FieldValueForbidden}
        - field: spec.validation.openAPIV3Schema.properties[template].properties
          reason: FieldValueRequired
  - about: Some keywords of JSON Schema cannot be used.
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
                hosts: {type: array, uniqueItems: true, items: {type: string}}
                limits: {type: object, properties: {cpu: {type: string}}, additionalProperties: false}
    expect:
      error:
        code: 422
        message: 'CustomResourceDefinition.apiextensions.k8s.io "widgets.example.com" is invalid: [spec.validation.openAPIV3Schema.properties[limits].additionalProperties: Forbidden: additionalProperties and properties are mutual exclusive, spec.validation.openAPIV3Schema.properties[hosts].uniqueItems: Forbidden: uniqueItems cannot be set to true since the runtime complexity becomes quadratic]'
        causes:
        - field: spec.validation.openAPIV3Schema.properties[hosts].uniqueItems
          reason: FieldValueForbidden
        - field: spec.validation.openAPIV3Schema.properties[limits].additionalProperties
          reason: FieldValueForbidden
