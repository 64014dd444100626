apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: texts.checks.example.com}
spec:
  group: checks.example.com
  scope: Namespaced
  names: {kind: Text, plural: texts}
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
              uri: {type: string, format: uri}
              email: {type: string, format: email}
              host: {type: string, format: hostname}
              wait: {type: string, format: duration}
              anyCase: {type: string, pattern: '(?i)^[a-z0-9\x{00a1}-\x{ffff}.-]+$'}
              letters: {type: string, pattern: '^\p{Letter}+$'}
              repeated: {type: string, pattern: '^([a-z]|[0-9]|-|_){1,1000}$'}
              short: {type: string, maxLength: 2, pattern: '^a'}
              half: {type: number, multipleOf: 0.5}
              floor: {type: number, minimum: 0.5}
              closest: {type: string, anyOf: [{minLength: 9}, {format: date}]}
              pools:
                type: object
                additionalProperties: {type: array, x-kubernetes-list-type: set, items: {type: string, maxLength: 1}}
              template: {type: object, x-kubernetes-embedded-resource: true, x-kubernetes-preserve-unknown-fields: true}
