formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/opaques.rules.example.com.yaml]
scenarios:
- name: schema-free-form-not-collapsed
  about: A free-form map that turns atomic keeps its old per-key ownership, which no longer causes conflicts.
  steps:
  - op: apply
    manager: a
    input:
      apiVersion: rules.example.com/v1
      kind: Opaque
      metadata: {name: x}
      spec: {free: {p: 1}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Opaque
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:free': {'f:p': {}}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {free: {p: 1}}
  - op: apply
    manager: b
    crd:
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata: {name: opaques.rules.example.com}
      spec:
        group: rules.example.com
        scope: Namespaced
        names: {kind: Opaque, plural: opaques}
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
                    free: {type: object, x-kubernetes-preserve-unknown-fields: true, x-kubernetes-map-type: atomic}
    input:
      apiVersion: rules.example.com/v1
      kind: Opaque
      metadata: {name: x}
      spec: {free: {q: 1}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Opaque
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:free': {'f:p': {}}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:free': {}}}
            manager: b
            operation: Apply
            time: "2025-01-01T00:00:02Z"
          name: x
          namespace: default
        spec: {free: {q: 1}}
