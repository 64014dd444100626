apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: boards.merge.example.com}
spec:
  group: merge.example.com
  scope: Namespaced
  names: {kind: Board, plural: boards}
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
            nullable: true
            properties:
              title: {type: string, nullable: true}
              size: {type: number, nullable: true}
              either: {x-kubernetes-int-or-string: true}
              box:
                type: object
                nullable: true
                properties:
                  width: {type: integer}
                  height: {type: integer}
                  marks: {type: array, x-kubernetes-list-type: set, items: {type: string}}
              notes: {type: object, nullable: true, additionalProperties: {type: string}}
              shelves:
                type: object
                nullable: true
                additionalProperties: {type: object, nullable: true, properties: {width: {type: integer}, height: {type: integer}}}
              selector: {type: object, nullable: true, x-kubernetes-map-type: atomic, additionalProperties: {type: string}}
              args: {type: array, nullable: true, items: {type: string}}
              tags: {type: array, nullable: true, x-kubernetes-list-type: set, items: {type: string}}
              cards:
                type: array
                nullable: true
                x-kubernetes-list-type: map
                x-kubernetes-list-map-keys: [name]
                items: {type: object, required: [name], properties: {name: {type: string}, text: {type: string}, color: {type: string}}}
              ports:
                type: array
                nullable: true
                x-kubernetes-list-type: map
                x-kubernetes-list-map-keys: [protocol, port]
                items:
                  type: object
                  required: [port]
                  properties: {port: {type: integer}, protocol: {type: string, default: TCP}, label: {type: string}}
              pins:
                type: array
                nullable: true
                x-kubernetes-list-type: map
                x-kubernetes-list-map-keys: [name]
                items: {type: object, x-kubernetes-map-type: atomic, required: [name], properties: {name: {type: string}, text: {type: string}}}
              free: {type: object, nullable: true, x-kubernetes-preserve-unknown-fields: true}
