formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: crd-subresources-and-columns
  about: The paths of scale, columns and selectable fields are checked. What all versions share is named as a field of the spec.
  steps:
  - about: The replicas are not under spec, and the path of a column has no dot.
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
          subresources: {scale: {specReplicasPath: .replicas, statusReplicasPath: .status.replicas}}
          additionalPrinterColumns: [{name: Size, type: integer, jsonPath: spec.size}]
          schema: {openAPIV3Schema: {type: object}}
    expect:
      error:
        code: 422
        message: 'CustomResourceDefinition.apiextensions.k8s.io "widgets.example.com" is invalid: [spec.subresources.scale.specReplicasPath: Invalid value: ".replicas": should be a json path under .spec, spec.additionalPrinterColumns[0].JSONPath: Invalid value: "spec.size": must be a simple json path starting with .]'
        causes:
        - {field: 'spec.additionalPrinterColumns[0].JSONPath', reason: FieldValueInvalid}
        - {field: spec.subresources.scale.specReplicasPath, reason: FieldValueInvalid}
  - about: With a status, the root cannot have anyOf.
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
          subresources: {status: {}}
          schema: {openAPIV3Schema: {type: object, anyOf: [{required: [spec]}]}}
    expect:
      error:
        code: 422
        message: 'CustomResourceDefinition.apiextensions.k8s.io "widgets.example.com" is invalid: spec.validation.openAPIV3Schema: Invalid value: {"ID":"","Schema":"","Ref":null,"Description":"","Type":"object","Nullable":false,"Format":"","Title":"","Default":null,"Maximum":null,"ExclusiveMaximum":false,"Minimum":null,"ExclusiveMinimum":false,"MaxLength":null,"MinLength":null,"Pattern":"","MaxItems":null,"MinItems":null,"UniqueItems":false,"MultipleOf":null,"Enum":null,"MaxProperties":null,"MinProperties":null,"Required":null,"Items":null,"AllOf":null,"OneOf":null,"AnyOf":[{"ID":"","Schema":"","Ref":null,"Description":"","Type":"","Nullable":false,"Format":"","Title":"","Default":null,"Maximum":null,"ExclusiveMaximum":false,"Minimum":null,"ExclusiveMinimum":false,"MaxLength":null,"MinLength":null,"Pattern":"","MaxItems":null,"MinItems":null,"UniqueItems":false,"MultipleOf":null,"Enum":null,"MaxProperties":null,"MinProperties":null,"Required":["spec"],"Items":null,"AllOf":null,"OneOf":null,"AnyOf":null,"Not":null,"Properties":null,"AdditionalProperties":null,"PatternProperties":null,"Dependencies":null,"AdditionalItems":null,"Definitions":null,"ExternalDocs":null,"Example":null,"XPreserveUnknownFields":null,"XEmbeddedResource":false,"XIntOrString":false,"XListMapKeys":null,"XListType":null,"XMapType":null,"XValidations":null}],"Not":null,"Properties":null,"AdditionalProperties":null,"PatternProperties":null,"Dependencies":null,"AdditionalItems":null,"Definitions":null,"ExternalDocs":null,"Example":null,"XPreserveUnknownFields":null,"XEmbeddedResource":false,"XIntOrString":false,"XListMapKeys":null,"XListType":null,"XMapType":null,"XValidations":null}: only [Description Type Format Title Maximum ExclusiveMaximum Minimum ExclusiveMinimum MaxLength MinLength Pattern MaxItems MinItems UniqueItems MultipleOf Required Items Properties ExternalDocs Example XPreserveUnknownFields XValidations] fields are allowed at the root of the schema if the status subresource is enabled'
        causes: [{field: spec.validation.openAPIV3Schema, reason: FieldValueInvalid}]
  - about: A list cannot be selected by.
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
          selectableFields: [{jsonPath: .hosts}]
          schema:
            openAPIV3Schema:
              type: object
              properties:
                hosts: {type: array, items: {type: string}}
    expect:
      error:
        code: 422
        message: 'CustomResourceDefinition.apiextensions.k8s.io "widgets.example.com" is invalid: spec.selectableFields[0].jsonPath: Invalid value: ".hosts": must point to a field of type string, boolean or integer. Enum string fields and strings with formats are allowed.'
        causes: [{field: 'spec.selectableFields[0].jsonPath', reason: FieldValueInvalid}]
