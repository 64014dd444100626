apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.flows.example.com}
spec:
  group: flows.example.com
  scope: Namespaced
  names: {kind: Widget, plural: widgets}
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
              mode: {type: string, default: auto}
              map: {type: object, additionalProperties: {type: string}}
              groups:
                type: object
                additionalProperties: {type: object, properties: {p: {type: string}, q: {type: string}}}
              set: {type: array, items: {type: string}, x-kubernetes-list-type: set}
              keyed:
                type: array
                items:
                  type: object
                  properties: {name: {type: string}, v: {type: string}, w: {type: string}}
                  required: [name]
                x-kubernetes-list-type: map
                x-kubernetes-list-map-keys: [name]
              atomic: {type: array, items: {type: string}}
