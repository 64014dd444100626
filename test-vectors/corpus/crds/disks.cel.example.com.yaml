apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: disks.cel.example.com}
spec:
  group: cel.example.com
  scope: Namespaced
  names: {plural: disks, kind: Disk}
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
              class: {type: string, maxLength: 20, x-kubernetes-validations: [{rule: self == oldSelf, message: is immutable}]}
              phase:
                type: string
                maxLength: 20
                x-kubernetes-validations: [{rule: "oldSelf.hasValue() || self == 'New'", optionalOldSelf: true}]
              slots:
                type: array
                maxItems: 5
                items: {type: integer}
                x-kubernetes-list-type: set
                x-kubernetes-validations: [{rule: self == oldSelf}]
              pins:
                type: array
                maxItems: 5
                items: {type: integer}
                x-kubernetes-list-type: set
                x-kubernetes-validations: [{rule: oldSelf.orValue(self) == self, optionalOldSelf: true}]
              parts:
                type: array
                maxItems: 5
                x-kubernetes-list-type: map
                x-kubernetes-list-map-keys: [name]
                x-kubernetes-validations: [{rule: oldSelf + self == self, message: no part may be removed}]
                items:
                  type: object
                  required: [name]
                  properties:
                    name: {type: string, maxLength: 20}
                    size: {type: integer, x-kubernetes-validations: [{rule: self >= oldSelf}]}
