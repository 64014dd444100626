formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/shrinks.rules.example.com.yaml]
scenarios:
- name: schema-field-removed-and-default-added
  about: The stored object is pruned and defaulted when read, so the write sees neither change and the stale path stays.
  steps:
  - op: apply
    manager: a
    input:
      apiVersion: rules.example.com/v1
      kind: Shrink
      metadata: {name: x}
      spec: {a: "1", b: "1"}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Shrink
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}, 'f:b': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {a: "1", b: "1"}
  - op: merge-patch
    manager: u
    crd:
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata: {name: shrinks.rules.example.com}
      spec:
        group: rules.example.com
        scope: Namespaced
        names: {kind: Shrink, plural: shrinks}
        versions:
        - name: v1
          served: true
          storage: true
          schema:
            openAPIV3Schema:
              type: object
              properties: {spec: {type: object, properties: {a: {type: string}, c: {type: string, default: d}}}}
    input: {spec: {a: "2"}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Shrink
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:b': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}}}
            manager: u
            operation: Update
            time: "2025-01-01T00:00:02Z"
          name: x
          namespace: default
        spec: {a: "2", c: d}
