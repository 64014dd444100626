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
              size: {type: integer}
              steps:
                type: array
                items:
                  type: object
                  properties:
                    size: {type: integer}
