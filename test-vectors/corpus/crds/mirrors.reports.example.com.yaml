apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: mirrors.reports.example.com}
spec:
  group: reports.example.com
  scope: Namespaced
  names: {kind: Mirror, plural: mirrors}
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
              source: {type: string}
              sync:
                type: object
                properties:
                  auto: {type: object, properties: {prune: {type: boolean}, heal: {type: boolean}}}
                  retries: {type: integer}
