apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: pools.cel.example.com}
spec:
  group: cel.example.com
  scope: Namespaced
  names: {plural: pools, kind: Pool}
  versions:
  - name: v1
    served: true
    storage: true
    subresources:
      status: {}
      scale: {specReplicasPath: .spec.replicas, statusReplicasPath: .status.replicas}
    schema:
      openAPIV3Schema:
        type: object
        x-kubernetes-validations:
        - rule: self.metadata.name.size() <= 5
        properties:
          spec:
            type: object
            x-kubernetes-validations:
            - rule: self.min <= self.max
              messageExpression: "'min is %d too high'.format([self.min - self.max])"
            - {rule: '!has(self.replicas) || self.replicas <= self.max', reason: FieldValueForbidden, fieldPath: .replicas}
            - {rule: "!has(self.quotas) || 'cpu' in self.quotas", reason: FieldValueRequired, fieldPath: ".quotas['cpu']"}
            properties:
              min: {type: integer}
              max: {type: integer, default: 10}
              replicas: {type: integer}
              mode: {type: string, enum: [fast, slow]}
              quotas:
                type: object
                additionalProperties: {type: integer, x-kubernetes-validations: [{rule: self > 0}]}
          status:
            type: object
            properties:
              replicas: {type: integer, x-kubernetes-validations: [{rule: self >= oldSelf}]}
