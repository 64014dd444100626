formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/rekeys.rules.example.com.yaml]
scenarios:
- name: schema-list-keys-change
  about: Paths made with the old keys are neither translated nor dropped, and match nothing.
  steps:
  - op: apply
    manager: a
    input:
      apiVersion: rules.example.com/v1
      kind: Rekey
      metadata: {name: x}
      spec: {items: [{name: p, id: 1}]}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Rekey
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:items': {'k:{"name":"p"}': {.: {}, 'f:id': {}, 'f:name': {}}}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {items: [{id: 1, name: p}]}
  - op: apply
    manager: b
    crd:
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata: {name: rekeys.rules.example.com}
      spec:
        group: rules.example.com
        scope: Namespaced
        names: {kind: Rekey, plural: rekeys}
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
                      items:
                        type: object
                        properties: {name: {type: string}, id: {type: integer}}
                        required: [name, id]
                      x-kubernetes-list-type: map
                      x-kubernetes-list-map-keys: [id]
    input:
      apiVersion: rules.example.com/v1
      kind: Rekey
      metadata: {name: x}
      spec: {items: [{name: q, id: 1}]}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Rekey
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:items': {'k:{"name":"p"}': {.: {}, 'f:id': {}, 'f:name': {}}}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:items': {'k:{"id":1}': {.: {}, 'f:id': {}, 'f:name': {}}}}}
            manager: b
            operation: Apply
            time: "2025-01-01T00:00:02Z"
          name: x
          namespace: default
        spec: {items: [{id: 1, name: q}]}
  - op: apply
    manager: a
    input: {apiVersion: rules.example.com/v1, kind: Rekey, metadata: {name: x}, spec: {a: "1"}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Rekey
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:items': {'k:{"id":1}': {.: {}, 'f:id': {}, 'f:name': {}}}}}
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
        spec: {a: "1", items: [{id: 1, name: q}]}
