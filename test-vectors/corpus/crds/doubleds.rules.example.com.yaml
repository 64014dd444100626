apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: doubleds.rules.example.com}
spec:
  group: rules.example.com
  scope: Namespaced
  names: {kind: Doubled, plural: doubleds}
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
                items: {type: object, properties: {name: {type: string}, v: {type: string}}}
