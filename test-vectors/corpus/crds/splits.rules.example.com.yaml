apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: splits.rules.example.com}
spec:
  group: rules.example.com
  scope: Namespaced
  names: {kind: Split, plural: splits}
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
            properties: {data: {type: object, additionalProperties: {type: string}}, old: {type: string}}
  - name: v2
    served: true
    storage: false
    schema:
      openAPIV3Schema:
        type: object
        properties:
          spec:
            type: object
            properties: {data: {type: object, additionalProperties: {type: string}, x-kubernetes-map-type: atomic}}
