formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: default-ingress-class
  about: An Ingress that names no class gets the default one.
  steps:
  - op: apply
    manager: ci
    dryRun: true
    cluster:
    - kind: IngressClass
      apiVersion: networking.k8s.io/v1
      metadata:
        name: edge
        annotations: {ingressclass.kubernetes.io/is-default-class: 'true'}
      spec: {controller: example.com/edge}
    input:
      apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata: {name: web}
      spec:
        defaultBackend:
          service:
            name: web
            port: {number: 80}
        ingressClassName: x
    expect:
      object:
        kind: Ingress
        apiVersion: networking.k8s.io/v1
        metadata:
          name: web
          namespace: default
          managedFields:
          - manager: ci
            operation: Apply
            apiVersion: networking.k8s.io/v1
            time: '2025-01-01T00:00:01Z'
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:defaultBackend:
                  f:service:
                    f:name: {}
                    f:port: {}
                f:ingressClassName: {}
        spec:
          ingressClassName: x
          defaultBackend:
            service:
              name: web
              port: {number: 80}
        status:
          loadBalancer: {}
      warnings: []
  - op: apply
    manager: ci
    dryRun: true
    input:
      apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata:
        name: web
        annotations: {kubernetes.io/ingress.class: old}
      spec:
        defaultBackend:
          service:
            name: web
            port: {number: 80}
    expect:
      object:
        kind: Ingress
        apiVersion: networking.k8s.io/v1
        metadata:
          name: web
          namespace: default
          annotations: {kubernetes.io/ingress.class: old}
          managedFields:
          - manager: ci
            operation: Apply
            apiVersion: networking.k8s.io/v1
            time: '2025-01-01T00:00:02Z'
            fieldsType: FieldsV1
            fieldsV1:
              f:metadata:
                f:annotations:
                  f:kubernetes.io/ingress.class: {}
              f:spec:
                f:defaultBackend:
                  f:service:
                    f:name: {}
                    f:port: {}
        spec:
          defaultBackend:
            service:
              name: web
              port: {number: 80}
        status:
          loadBalancer: {}
      warnings: ['annotation "kubernetes.io/ingress.class" is deprecated, please use ''spec.ingressClassName'' instead']
  - op: apply
    manager: ci
    input:
      apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata: {name: web}
      spec:
        defaultBackend:
          service:
            name: web
            port: {number: 80}
    expect:
      changed: true
      object:
        kind: Ingress
        apiVersion: networking.k8s.io/v1
        metadata:
          name: web
          namespace: default
          managedFields:
          - manager: ci
            operation: Apply
            apiVersion: networking.k8s.io/v1
            time: '2025-01-01T00:00:03Z'
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:defaultBackend:
                  f:service:
                    f:name: {}
                    f:port: {}
        spec:
          ingressClassName: edge
          defaultBackend:
            service:
              name: web
              port: {number: 80}
        status:
          loadBalancer: {}
      warnings: []
  - op: apply
    manager: ci
    input:
      apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata: {name: web}
      spec:
        defaultBackend:
          service:
            name: web
            port: {number: 80}
    expect:
      changed: false
      object:
        kind: Ingress
        apiVersion: networking.k8s.io/v1
        metadata:
          name: web
          namespace: default
          managedFields:
          - manager: ci
            operation: Apply
            apiVersion: networking.k8s.io/v1
            time: '2025-01-01T00:00:03Z'
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:defaultBackend:
                  f:service:
                    f:name: {}
                    f:port: {}
        spec:
          ingressClassName: edge
          defaultBackend:
            service:
              name: web
              port: {number: 80}
        status:
          loadBalancer: {}
      warnings: []
