formatVersion: 1
crds: [../crds/limits.cel.example.com.yaml]
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: unchanged-value-is-forgiven
  about: After a rule is added, a value that breaks it may stay, but not change to another that does.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: cel.example.com/v1, kind: Limit, metadata: {name: x}, spec: {size: 8}}
    expect:
      changed: true
      object:
        apiVersion: cel.example.com/v1
        kind: Limit
        metadata:
          managedFields:
          - apiVersion: cel.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:size': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {size: 8}
  - op: apply
    manager: a
    crd:
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata: {name: limits.cel.example.com}
      spec:
        group: cel.example.com
        scope: Namespaced
        names: {plural: limits, kind: Limit}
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
                    note: {type: string}
                    size: {type: integer, x-kubernetes-validations: [{rule: self <= 5}]}
                    steps:
                      type: array
                      items:
                        type: object
                        properties:
                          size: {type: integer, x-kubernetes-validations: [{rule: self <= 5}]}
    input: {apiVersion: cel.example.com/v1, kind: Limit, metadata: {name: x}, spec: {size: 8, note: a}}
    expect:
      changed: true
      object:
        apiVersion: cel.example.com/v1
        kind: Limit
        metadata:
          managedFields:
          - apiVersion: cel.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:note': {}, 'f:size': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:02Z"
          name: x
          namespace: default
        spec: {note: a, size: 8}
  - op: apply
    manager: a
    input: {apiVersion: cel.example.com/v1, kind: Limit, metadata: {name: x}, spec: {size: 7}}
    expect:
      error:
        code: 422
        message: 'Limit.cel.example.com "x" is invalid: spec.size: Invalid value: "integer": failed rule: self <= 5'
        causes: [{field: spec.size, reason: FieldValueInvalid}]
