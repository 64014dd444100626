apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: checks.checks.example.com}
spec:
  group: checks.example.com
  scope: Namespaced
  names: {kind: Check, plural: checks}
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
              mode: {type: string, enum: [a, b]}
              soft: {type: string, enum: [a], nullable: true}
              "n": {type: integer, minimum: 1, maximum: 10}
              open: {type: number, minimum: 0, exclusiveMinimum: true, maximum: 1, exclusiveMaximum: true}
              step: {type: number, multipleOf: 0.1}
              even: {type: integer, multipleOf: 2}
              small: {type: integer, format: int32}
              big: {type: integer, format: int64}
              text: {type: string, minLength: 2, maxLength: 3}
              code: {type: string, pattern: ^(a+)+$}
              part: {type: string, pattern: b}
              list: {type: array, items: {type: integer, maximum: 5}, minItems: 1, maxItems: 2}
              map: {type: object, additionalProperties: {type: string}, minProperties: 1, maxProperties: 2}
              either:
                type: object
                properties: {p: {type: string}, q: {type: string}}
                oneOf: [{required: [p]}, {required: [q]}]
              some: {type: string, anyOf: [{pattern: ^a}, {maxLength: 1}]}
              both: {type: string, allOf: [{pattern: ^a}, {maxLength: 1}]}
              never: {type: string, not: {enum: [a]}}
              port:
                x-kubernetes-int-or-string: true
                anyOf: [{type: integer}, {type: string}]
                pattern: ^[a-z]+$
                minimum: 1
              any: {type: object, additionalProperties: true}
              child: {type: object, x-kubernetes-embedded-resource: true, x-kubernetes-preserve-unknown-fields: true}
              free: {x-kubernetes-preserve-unknown-fields: true}
              date: {type: string, format: date}
              datetime: {type: string, format: date-time}
              byte: {type: string, format: byte}
              uuid: {type: string, format: uuid}
              ipv4: {type: string, format: ipv4}
              ipv6: {type: string, format: ipv6}
              cidr: {type: string, format: cidr}
              unheard: {type: string, format: unheard}
