formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/hardens.rules.example.com.yaml]
scenarios:
- name: schema-granular-to-atomic
  about: After a change to atomic, the next write makes every owner of a part an owner of the whole.
  steps:
  - op: apply
    manager: a
    input:
      apiVersion: rules.example.com/v1
      kind: Harden
      metadata: {name: x}
      spec: {data: {p: "1"}, tags: [p]}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Harden
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:data': {'f:p': {}}, 'f:tags': {'v:"p"': {}}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {data: {p: "1"}, tags: [p]}
  - op: apply
    manager: b
    input:
      apiVersion: rules.example.com/v1
      kind: Harden
      metadata: {name: x}
      spec: {data: {q: "1"}, tags: [q]}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Harden
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:data': {'f:p': {}}, 'f:tags': {'v:"p"': {}}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:data': {'f:q': {}}, 'f:tags': {'v:"q"': {}}}}
            manager: b
            operation: Apply
            time: "2025-01-01T00:00:02Z"
          name: x
          namespace: default
        spec: {data: {p: "1", q: "1"}, tags: [p, q]}
  - op: merge-patch
    manager: u
    crd:
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata: {name: hardens.rules.example.com}
      spec:
        group: rules.example.com
        scope: Namespaced
        names: {kind: Harden, plural: hardens}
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
                    data: {type: object, additionalProperties: {type: string}, x-kubernetes-map-type: atomic}
                    tags: {type: array, items: {type: string}}
    input: {spec: {a: "1"}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Harden
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:data': {}, 'f:tags': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:data': {}, 'f:tags': {}}}
            manager: b
            operation: Apply
            time: "2025-01-01T00:00:02Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}}}
            manager: u
            operation: Update
            time: "2025-01-01T00:00:03Z"
          name: x
          namespace: default
        spec: {a: "1", data: {p: "1", q: "1"}, tags: [p, q]}
  - op: apply
    manager: a
    input:
      apiVersion: rules.example.com/v1
      kind: Harden
      metadata: {name: x}
      spec: {data: {p: "1"}, tags: [p]}
    expect:
      conflicts:
      - {field: .spec.data, message: conflict with "b"}
      - {field: .spec.tags, message: conflict with "b"}
      message: |-
        Apply failed with 2 conflicts: conflicts with "b":
        - .spec.data
        - .spec.tags
  - op: apply
    manager: a
    force: true
    input:
      apiVersion: rules.example.com/v1
      kind: Harden
      metadata: {name: x}
      spec: {data: {p: "1"}, tags: [p]}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Harden
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:data': {}, 'f:tags': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:05Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}}}
            manager: u
            operation: Update
            time: "2025-01-01T00:00:03Z"
          name: x
          namespace: default
        spec: {a: "1", data: {p: "1"}, tags: [p]}
