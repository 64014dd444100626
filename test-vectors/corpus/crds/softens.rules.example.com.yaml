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
              data: {type: object, additionalProperties: {type: string}, x-kubernetes-map-type: atomic}
              tags: {type: array, items: {type: string}}
