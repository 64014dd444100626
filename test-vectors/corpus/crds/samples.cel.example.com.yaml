apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: samples.cel.example.com}
spec:
  group: cel.example.com
  scope: Namespaced
  names: {plural: samples, kind: Sample}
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
            x-kubernetes-validations:
            - rule: self.?max__dash__age.orValue(duration('1h')) <= duration('48h')
            - rule: has(self.note) == has(self.__namespace__)
            properties:
              max-age: {type: string, format: duration}
              namespace: {type: string}
              note: {type: string, nullable: true}
              due: {type: string, format: date, x-kubernetes-validations: [{rule: self.getDayOfWeek() != 0}]}
              port:
                x-kubernetes-int-or-string: true
                x-kubernetes-validations: [{rule: "type(self) == int ? self > 0 : self == 'http'"}]
              template:
                type: object
                x-kubernetes-embedded-resource: true
                x-kubernetes-preserve-unknown-fields: true
                x-kubernetes-validations: [{rule: self.kind == 'Pod' && self.metadata.name == 'a'}]
              grid:
                type: array
                maxItems: 70
                items: {type: integer}
                x-kubernetes-validations: [{rule: 'self.all(a, self.all(b, self.all(c, a + b + c >= 0)))'}]
