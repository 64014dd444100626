apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: shrinks.rules.example.com}
spec:
  group: rules.example.com
  scope: Namespaced
  names: {kind: Shrink, plural: shrinks}
  versions:
  - name: v1
    served: true
    storage: true
    schema:
      openAPIV3Schema:
        type: object
        properties: {spec: {type: object, properties: {a: {type: string}, b: {type: string}}}}
