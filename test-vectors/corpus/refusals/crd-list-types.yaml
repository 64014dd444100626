formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: crd-list-types
  about: The items of a set or a map list must each have an identity.
  steps:
  - about: The key is optional.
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
                ports:
                  type: array
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys: [name]
                  items: {type: object, properties: {name: {type: string}}}
    expect:
      error:
        code: 422
        message: 'CustomResourceDefinition.apiextensions.k8s.io "widgets.example.com" is invalid: spec.validation.openAPIV3Schema.properties[ports].items.properties[name].default: Required value: this property is in x-kubernetes-list-map-keys, so it must have a default or be a required property'
        causes:
        - field: spec.validation.openAPIV3Schema.properties[ports].items.properties[name].default
          reason: FieldValueRequired
  - about: The items of a set are granular maps, and a map has a list type.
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
                peers: {type: array, x-kubernetes-list-type: set, items: {type: object}}
                limits: {type: object, x-kubernetes-list-type: atomic}
    expect:
      error:
        code: 422
        message: 'CustomResourceDefinition.apiextensions.k8s.io "widgets.example.com" is invalid: [spec.validation.openAPIV3Schema.properties[limits].type: Invalid value: "object": must be array if x-kubernetes-list-type is specified, spec.validation.openAPIV3Schema.properties[peers].items.x-kubernetes-map-type: Invalid value: null: must be atomic as item of a list with x-kubernetes-list-type=set]'
        causes:
        - {field: 'spec.validation.openAPIV3Schema.properties[limits].type', reason: FieldValueInvalid}
        - field: spec.validation.openAPIV3Schema.properties[peers].items.x-kubernetes-map-type
          reason: FieldValueInvalid
