apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: stageds.checks.example.com}
spec:
  group: checks.example.com
  scope: Namespaced
  names: {kind: Staged, plural: stageds}
  versions:
  - name: v1
    served: true
    storage: true
    schema:
      openAPIV3Schema:
        type: object
        properties:
          spec: {type: object, properties: {a: {type: string, maxLength: 1}}}
          status: {type: object, properties: {"n": {type: integer, maximum: 3}}}
    subresources: {status: {}}
