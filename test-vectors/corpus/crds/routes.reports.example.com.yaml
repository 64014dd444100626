apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: routes.reports.example.com}
spec:
  group: reports.example.com
  scope: Namespaced
  names: {kind: Route, plural: routes}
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
              mode: {type: string, default: Strict}
              backends:
                type: array
                items:
                  type: object
                  properties: {name: {type: string}, weight: {type: integer, default: 1}}
                  required: [name]
              listeners:
                type: array
                items:
                  type: object
                  properties: {name: {type: string}, port: {type: integer, default: 80}}
                  required: [name]
                x-kubernetes-list-type: map
                x-kubernetes-list-map-keys: [name]
