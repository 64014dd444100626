# RelaxedServiceNameValidation
- {apiVersion: v1, kind: Service, metadata: {name: 1st}, spec: {ports: [{port: 80}]}}
- {apiVersion: v1, kind: Service, metadata: {name: a.b}, spec: {ports: [{port: 80}]}}
- {apiVersion: networking.k8s.io/v1, kind: Ingress, spec: {defaultBackend: {service: {name: a.b, port: {number: 80}}}}}
- - {apiVersion: networking.k8s.io/v1, kind: Ingress, spec: {defaultBackend: {service: {name: 1st, port: {number: 80}}}}}
  - {spec: {defaultBackend: {service: {name: 2nd}}}}
