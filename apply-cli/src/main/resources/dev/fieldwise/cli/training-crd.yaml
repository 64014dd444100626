apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: routes.example.com
spec:
  group: example.com
  names: {kind: Route, plural: routes}
  scope: Namespaced
  versions:
  - name: v1
    served: true
    storage: true
    schema:
      openAPIV3Schema:
        description: |-
          Its rules use what real ones do.
        type: object
        properties:
          hops:
            type: array
            maxItems: 8
            items:
              type: object
              properties:
                host: {type: string, maxLength: 64, pattern: '^[a-z.]+(\.\w{1,9})*$'}
                port: {type: integer, format: int32, minimum: 1, default: 80}
                wait: {type: string, maxLength: 8, enum: [1s, 2s]}
              x-kubernetes-validations:
              - rule: "has(self.host) ? self.host.matches('^[a-z]') && !self.host.contains('..') : self.port in [80, 443]"
              - rule: "!has(self.wait) || duration(self.wait) > duration('0s')"
            x-kubernetes-validations:
            - rule: self.size() == 0 || self[0].port > 0
            - rule: self.all(a, self.exists_one(b, a.port == b.port)) && self.filter(a, a.port + 1 > 1).size() <= 8
---
apiVersion: example.com/v1
kind: Route
metadata:
  name: web
hops:
- {host: a, wait: 1s}
