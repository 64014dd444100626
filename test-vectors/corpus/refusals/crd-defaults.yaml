formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: crd-defaults
  about: A default must pass its own schema as it is written.
  steps:
  - about: One is outside its enum, and an item of another has the wrong type.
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
                mode: {type: string, enum: [Fast, Safe], default: fast}
                ports: {type: array, items: {type: integer}, default: [80, http]}
    expect:
      error:
        code: 422
        message: 'CustomResourceDefinition.apiextensions.k8s.io "widgets.example.com" is invalid: [spec.validation.openAPIV3Schema.properties[mode].default: Unsupported value: "fast": supported values: "Fast", "Safe", spec.validation.openAPIV3Schema.properties[ports].default.[1]: Invalid value: "string": [1] in body must be of type integer: "string"]'
        causes:
        - field: spec.validation.openAPIV3Schema.properties[mode].default
          reason: FieldValueNotSupported
        - field: spec.validation.openAPIV3Schema.properties[ports].default.[1]
          reason: FieldValueTypeInvalid
  - about: A default further down does not fill in what is required.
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
                spec: {type: object, default: {}, required: [size], properties: {size: {type: integer, default: 1}}}
    expect:
      error:
        code: 422
        message: 'CustomResourceDefinition.apiextensions.k8s.io "widgets.example.com" is invalid: spec.validation.openAPIV3Schema.properties[spec].default.size: Required value'
        causes:
        - field: spec.validation.openAPIV3Schema.properties[spec].default.size
          reason: FieldValueRequired
  - about: One has an unknown field, and another is a resource without a kind.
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
                spec: {type: object, default: {colour: red}, properties: {color: {type: string}}}
                template: {type: object, x-kubernetes-embedded-resource: true, x-kubernetes-preserve-unknown-fields: true, default: {apiVersion: v1}}
    expect:
      error:
        code: 422
        message: 'CustomResourceDefinition.apiextensions.k8s.io "widgets.example.com" is invalid: [spec.validation.openAPIV3Schema.properties[spec].default: Invalid value: {"colour":"red"}: must not have unknown fields, spec.validation.openAPIV3Schema.properties[template].default.kind: Required value]'
        causes:
        - {field: 'spec.validation.openAPIV3Schema.properties[spec].default', reason: FieldValueInvalid}
        - field: spec.validation.openAPIV3Schema.properties[template].default.kind
          reason: FieldValueRequired
