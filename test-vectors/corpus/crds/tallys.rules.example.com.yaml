apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: tallys.rules.example.com}
spec:
  group: rules.example.com
  scope: Namespaced
  names: {kind: Tally, plural: tallys}
  versions:
  - name: v1
    served: true
    storage: true
    schema:
      openAPIV3Schema: {type: object, properties: {spec: {type: object, additionalProperties: {type: string}}}}
