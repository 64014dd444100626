formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: crd-versions
  about: A CRD has distinct versions, each with a schema, and stores exactly one.
  steps:
  - about: Two are stored.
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
        - {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}
        - {name: v2, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}
    expect:
      error:
        code: 422
        message: 'CustomResourceDefinition.apiextensions.k8s.io "widgets.example.com" is invalid: [spec.versions: Invalid value: [{"Name":"v1","Served":true,"Storage":true,"Deprecated":false,"DeprecationWarning":null,"Schema":null,"Subresources":null,"AdditionalPrinterColumns":null,"SelectableFields":null},{"Name":"v2","Served":true,"Storage":true,"Deprecated":false,"DeprecationWarning":null,"Schema":null,"Subresources":null,"AdditionalPrinterColumns":null,"SelectableFields":null}]: must have exactly one version marked as storage version, status.storedVersions: Invalid value: ["v1"]: must have the storage version v2]'
        causes:
        - {field: spec.versions, reason: FieldValueInvalid}
        - {field: status.storedVersions, reason: FieldValueInvalid}
  - about: The second has no schema, and a warning though it is not deprecated.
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
        - {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}
        - {name: v2, served: true, storage: false, deprecationWarning: use v1}
    expect:
      error:
        code: 422
        message: 'CustomResourceDefinition.apiextensions.k8s.io "widgets.example.com" is invalid: [spec.versions[1].schema.openAPIV3Schema: Required value, spec.versions[1].deprecationWarning: Invalid value: "use v1": can only be set for deprecated versions]'
        causes:
        - {field: 'spec.versions[1].deprecationWarning', reason: FieldValueInvalid}
        - {field: 'spec.versions[1].schema.openAPIV3Schema', reason: FieldValueRequired}
  - about: Conversion by a webhook needs one.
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
        conversion: {strategy: Webhook}
        versions:
        - name: v1
          served: true
          storage: true
          schema: {openAPIV3Schema: {type: object}}
    expect:
      error:
        code: 422
        message: 'CustomResourceDefinition.apiextensions.k8s.io "widgets.example.com" is invalid: [spec.conversion.webhookClientConfig: Required value: required when strategy is set to Webhook, spec.conversion.conversionReviewVersions: Required value]'
        causes:
        - {field: spec.conversion.conversionReviewVersions, reason: FieldValueRequired}
        - {field: spec.conversion.webhookClientConfig, reason: FieldValueRequired}
