apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.rules.example.com}
spec:
  group: rules.example.com
  scope: Namespaced
  names: {kind: Widget, plural: widgets}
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
              a: {type: string}
              b: {type: string}
              c: {type: string}
              "n": {type: integer}
              port: {x-kubernetes-int-or-string: true}
              day: {type: string, format: date}
              tags: {type: array, items: {type: string}, x-kubernetes-list-type: set}
              nums: {type: array, items: {type: number}, x-kubernetes-list-type: set}
              ids: {type: array, items: {type: integer}, x-kubernetes-list-type: set}
              args: {type: array, items: {type: string}}
              items:
                type: array
                items:
                  type: object
                  properties: {name: {type: string}, v: {type: string}, w: {type: string}}
                  required: [name]
                x-kubernetes-list-type: map
                x-kubernetes-list-map-keys: [name]
              byId:
                type: array
                items: {type: object, properties: {id: {type: integer}, v: {type: string}}, required: [id]}
                x-kubernetes-list-type: map
                x-kubernetes-list-map-keys: [id]
              ports:
                type: array
                items:
                  type: object
                  properties: {port: {type: integer}, protocol: {type: string, default: TCP}, v: {type: string}}
                  required: [port]
                x-kubernetes-list-type: map
                x-kubernetes-list-map-keys: [protocol, port]
              pairs:
                type: array
                items: {type: object, properties: {p: {type: string}, q: {type: string}}, required: [p, q]}
                x-kubernetes-list-type: map
                x-kubernetes-list-map-keys: [p, q]
              data: {type: object, additionalProperties: {type: string}}
              groups:
                type: object
                additionalProperties: {type: object, properties: {p: {type: string}, q: {type: string}}}
              box:
                type: object
                properties:
                  p: {type: string}
                  q: {type: string}
                  tags: {type: array, items: {type: string}, x-kubernetes-list-type: set}
              whole: {type: object, additionalProperties: {type: string}, x-kubernetes-map-type: atomic}
              soft: {type: object, properties: {p: {type: string}, q: {type: string}}, nullable: true}
              softTags: {type: array, items: {type: string}, x-kubernetes-list-type: set, nullable: true}
              softText: {type: string, nullable: true}
              free: {x-kubernetes-preserve-unknown-fields: true}
              open:
                type: object
                properties: {inner: {type: object, properties: {p: {type: string}}}}
                x-kubernetes-preserve-unknown-fields: true
              bare: {type: object}
              child: {type: object, x-kubernetes-embedded-resource: true, x-kubernetes-preserve-unknown-fields: true}
              records:
                type: array
                items: {type: object, properties: {p: {type: string}}, x-kubernetes-map-type: atomic}
                x-kubernetes-list-type: set
