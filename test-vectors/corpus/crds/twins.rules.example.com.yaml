apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: twins.rules.example.com}
spec:
  group: rules.example.com
  scope: Namespaced
  names: {kind: Twin, plural: twins}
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
              b: {type: string}
              items:
                type: array
                items:
                  type: object
                  properties: {name: {type: string}, v: {type: string}, w: {type: string}}
                  required: [name]
                x-kubernetes-list-type: map
                x-kubernetes-list-map-keys: [name]
          status: {type: object, properties: {phase: {type: string}}}
    subresources: {status: {}}
  - name: v2
    served: true
    storage: false
    schema:
      openAPIV3Schema:
        type: object
        properties:
          spec:
            type: object
            properties:
              a: {type: string}
              b: {type: string}
              items:
                type: array
                items:
                  type: object
                  properties: {name: {type: string}, v: {type: string}, w: {type: string}}
                  required: [name]
                x-kubernetes-list-type: map
                x-kubernetes-list-map-keys: [name]
          status: {type: object, properties: {phase: {type: string}}}
    subresources: {status: {}}
