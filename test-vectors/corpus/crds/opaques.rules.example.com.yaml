apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: opaques.rules.example.com}
spec:
  group: rules.example.com
  scope: Namespaced
  names: {kind: Opaque, plural: opaques}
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
            properties: {a: {type: string}, free: {type: object, x-kubernetes-preserve-unknown-fields: true}}
