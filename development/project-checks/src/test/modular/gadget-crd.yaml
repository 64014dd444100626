apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: gadgets.example.com
spec:
  group: example.com
  names: {kind: Gadget, plural: gadgets}
  scope: Namespaced
  versions:
  - name: v1
    served: true
    storage: true
    schema:
      openAPIV3Schema:
        type: object
        properties:
          label: {type: string, pattern: '^\p{Lu}'}
          size:
            type: integer
            x-kubernetes-validations:
            - {rule: self < 10, message: too big for CEL}
