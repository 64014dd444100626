apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: rekeys.rules.example.com}
spec:
  group: rules.example.com
  scope: Namespaced
  names: {kind: Rekey, plural: rekeys}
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
                items:
                  type: object
                  properties: {name: {type: string}, id: {type: integer}}
                  required: [name, id]
                x-kubernetes-list-type: map
                x-kubernetes-list-map-keys: [name]
