apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: presets.rules.example.com}
spec:
  group: rules.example.com
  scope: Namespaced
  names: {kind: Preset, plural: presets}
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
              mode: {type: string, default: auto}
              box: {type: object, properties: {p: {type: string}, q: {type: string, default: d}}}
              limits:
                type: object
                properties: {p: {type: string}, q: {type: string, default: d}}
                default: {}
