apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: nameds.checks.example.com}
spec:
  group: checks.example.com
  scope: Namespaced
  names: {kind: Named, plural: nameds}
  versions:
  - name: v1
    served: true
    storage: true
    schema:
      openAPIV3Schema:
        type: object
        properties:
          spec: {type: object, properties: {a: {type: string}}}
          metadata: {type: object, properties: {name: {type: string, maxLength: 3}}}
