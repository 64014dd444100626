apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: ratchets.checks.example.com}
spec:
  group: checks.example.com
  scope: Namespaced
  names: {kind: Ratchet, plural: ratchets}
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
              t: {type: string}
              keyed:
                type: array
                items: {type: object, properties: {name: {type: string}, v: {type: string}}, required: [name]}
                x-kubernetes-list-type: map
                x-kubernetes-list-map-keys: [name]
              plain:
                type: array
                items: {type: object, properties: {name: {type: string}, v: {type: string}}, required: [name]}
              box: {type: object, properties: {p: {type: string}, q: {type: string}, r: {type: string}}}
