formatVersion: 1
crds: [../crds/ladders.cel.example.com.yaml]
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: atomic-list-is-forgiven-whole
  about: What lies in an atomic list is forgiven only while all of the list is unchanged.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: cel.example.com/v1, kind: Ladder, metadata: {name: x}, spec: {steps: [{size: 8}]}}
    expect:
      changed: true
      object:
        apiVersion: cel.example.com/v1
        kind: Ladder
        metadata:
          managedFields:
          - apiVersion: cel.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:steps': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {steps: [{size: 8}]}
  - op: apply
    manager: a
    crd:
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata: {name: ladders.cel.example.com}
      spec:
        group: cel.example.com
        scope: Namespaced
        names: {plural: ladders, kind: Ladder}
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
    input: {apiVersion: cel.example.com/v1, kind: Ladder, metadata: {name: x}, spec: {steps: [{size: 8}], note: a}}
    expect:
      changed: true
      object:
        apiVersion: cel.example.com/v1
        kind: Ladder
        metadata:
          managedFields:
          - apiVersion: cel.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:note': {}, 'f:steps': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:02Z"
          name: x
          namespace: default
        spec: {note: a, steps: [{size: 8}]}
  - op: apply
    manager: a
    input: {apiVersion: cel.example.com/v1, kind: Ladder, metadata: {name: x}, spec: {steps: [{size: 8}, {size: 1}]}}
    expect:
      error:
        code: 422
        message: 'Ladder.cel.example.com "x" is invalid: spec.steps[0].size: Invalid value: "integer": failed rule: self <= 5'
        causes: [{field: 'spec.steps[0].size', reason: FieldValueInvalid}]
