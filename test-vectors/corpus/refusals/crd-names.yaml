formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: crd-names
  about: A CRD is named after its plural and its group, and its names are DNS labels.
  steps:
  - about: The name is not plural.group.
    op: create
    manager: a
    input:
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata: {name: widgets.example.com}
      spec:
        group: example.com
        scope: Namespaced
        names: {plural: gadgets, kind: Widget}
        versions:
        - name: v1
          served: true
          storage: true
          schema: {openAPIV3Schema: {type: object}}
    expect:
      error:
        code: 422
        message: 'CustomResourceDefinition.apiextensions.k8s.io "widgets.example.com" is invalid: metadata.name: Invalid value: "widgets.example.com": must be spec.names.plural+"."+spec.group'
        causes: [{field: metadata.name, reason: FieldValueInvalid}]
  - about: A short name is in upper case, and the list has the name of the kind.
    op: create
    manager: a
    input:
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata: {name: widgets.example.com}
      spec:
        group: example.com
        scope: Namespaced
        names: {plural: widgets, kind: Widget, listKind: Widget, shortNames: [wd, WD]}
        versions:
        - name: v1
          served: true
          storage: true
          schema: {openAPIV3Schema: {type: object}}
    expect:
      error:
        code: 422
        message: 'CustomResourceDefinition.apiextensions.k8s.io "widgets.example.com" is invalid: [spec.names.shortNames[1]: Invalid value: "WD": a DNS-1035 label must consist of lower case alphanumeric characters or ''-'', start with an alphabetic character, and end with an alphanumeric character (e.g. ''my-name'',  or ''abc-123'', regex used for validation is ''[a-z]([-a-z0-9]*[a-z0-9])?''), spec.names.listKind: Invalid value: "Widget": kind and listKind may not be the same]'
        causes:
        - {field: spec.names.listKind, reason: FieldValueInvalid}
        - {field: 'spec.names.shortNames[1]', reason: FieldValueInvalid}
