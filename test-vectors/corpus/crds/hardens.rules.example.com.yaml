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
              data: {type: object, additionalProperties: {type: string}}
              tags: {type: array, items: {type: string}, x-kubernetes-list-type: set}
