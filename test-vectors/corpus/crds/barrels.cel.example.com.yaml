apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: barrels.cel.example.com}
spec:
  group: cel.example.com
  scope: Namespaced
  names: {plural: barrels, kind: Barrel}
  versions:
  - name: v1
    served: true
    storage: true
    schema:
      openAPIV3Schema:
        type: object
        properties:
          spec: {type: object, properties: {size: {type: integer}}}
  - name: v2
    served: true
    storage: false
    schema:
      openAPIV3Schema:
        type: object
        properties:
          spec:
            type: object
            x-kubernetes-validations: [{rule: self == oldSelf}]
            properties: {size: {type: integer}, hoops: {type: integer, default: 6}}
