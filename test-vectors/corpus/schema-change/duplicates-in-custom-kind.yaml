formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/doubleds.rules.example.com.yaml]
scenarios:
- name: duplicates-in-custom-kind
  about: A custom object gets duplicates only through a schema change; they are then tolerated until one write removes them.
  steps:
  - op: create
    manager: u
    input:
      apiVersion: rules.example.com/v1
      kind: Doubled
      metadata: {name: x}
      spec: {items: [{name: p, v: "1"}, {name: p, v: "2"}]}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Doubled
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {.: {}, 'f:items': {}}}
            manager: u
            operation: Update
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {items: [{name: p, v: "1"}, {name: p, v: "2"}]}
  - op: apply
    manager: a
    crd:
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata: {name: doubleds.rules.example.com}
      spec:
        group: rules.example.com
        scope: Namespaced
        names: {kind: Doubled, plural: doubleds}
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
                  properties:
                    a: {type: string}
                    items:
                      type: array
                      items: {type: object, properties: {name: {type: string}, v: {type: string}}, required: [name]}
                      x-kubernetes-list-type: map
                      x-kubernetes-list-map-keys: [name]
    input:
      apiVersion: rules.example.com/v1
      kind: Doubled
      metadata: {name: x}
      spec: {items: [{name: q}]}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Doubled
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:items': {'k:{"name":"q"}': {.: {}, 'f:name': {}}}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:02Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {.: {}, 'f:items': {}}}
            manager: u
            operation: Update
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {items: [{name: p, v: "1"}, {name: p, v: "2"}, {name: q}]}
  - op: apply
    manager: a
    input:
      apiVersion: rules.example.com/v1
      kind: Doubled
      metadata: {name: x}
      spec: {items: [{name: q}, {name: p}]}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Doubled
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1:
              f:spec: {'f:items': {'k:{"name":"p"}': {.: {}, 'f:name': {}}, 'k:{"name":"q"}': {.: {}, 'f:name': {}}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:03Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {.: {}, 'f:items': {}}}
            manager: u
            operation: Update
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {items: [{name: q}, {name: p}]}
  - op: merge-patch
    manager: u
    input: {spec: {items: [{name: p}, {name: p}]}}
    expect:
      error:
        code: 422
        message: 'Doubled.rules.example.com "x" is invalid: spec.items[1]: Duplicate value: {"name":"p"}'
        causes: [{field: 'spec.items[1]', reason: FieldValueDuplicate}]
