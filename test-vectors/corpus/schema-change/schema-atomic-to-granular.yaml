formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/softens.rules.example.com.yaml]
scenarios:
- name: schema-atomic-to-granular
  about: 'After a change to granular, the old owner holds only the container: its contents are unowned, stay while someone claims the container, and otherwise go with it.'
  steps:
  - op: apply
    manager: a
    input:
      apiVersion: rules.example.com/v1
      kind: Soften
      metadata: {name: x}
      spec: {a: "1", data: {p: "1", q: "1"}, tags: [p]}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Soften
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}, 'f:data': {}, 'f:tags': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {a: "1", data: {p: "1", q: "1"}, tags: [p]}
  - op: apply
    manager: b
    crd:
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata: {name: softens.rules.example.com}
      spec:
        group: rules.example.com
        scope: Namespaced
        names: {kind: Soften, plural: softens}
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
                    data: {type: object, additionalProperties: {type: string}}
                    tags: {type: array, items: {type: string}, x-kubernetes-list-type: set}
    input:
      apiVersion: rules.example.com/v1
      kind: Soften
      metadata: {name: x}
      spec: {data: {p: "2"}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Soften
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}, 'f:data': {}, 'f:tags': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:data': {'f:p': {}}}}
            manager: b
            operation: Apply
            time: "2025-01-01T00:00:02Z"
          name: x
          namespace: default
        spec: {a: "1", data: {p: "2", q: "1"}, tags: [p]}
  - op: apply
    manager: a
    input: {apiVersion: rules.example.com/v1, kind: Soften, metadata: {name: x}, spec: {a: "1"}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Soften
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:data': {'f:p': {}}}}
            manager: b
            operation: Apply
            time: "2025-01-01T00:00:02Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:03Z"
          name: x
          namespace: default
        spec: {a: "1", data: {p: "2", q: "1"}}
