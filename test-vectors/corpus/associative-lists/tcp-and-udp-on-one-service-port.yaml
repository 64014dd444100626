formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: tcp-and-udp-on-one-service-port
  about: Adding a second protocol on the same Service port number, by client-side apply and then by server-side apply.
  ignore: [/spec/clusterIP, /spec/clusterIPs]
  steps:
  - op: client-apply
    manager: kubectl-client-side-apply
    input:
      apiVersion: v1
      kind: Service
      metadata: {name: shop}
      spec: {ports: [{name: dns-udp, port: 53, protocol: UDP}]}
    expect:
      changed: true
      object:
        kind: Service
        apiVersion: v1
        metadata:
          name: shop
          namespace: default
          annotations:
            kubectl.kubernetes.io/last-applied-configuration: |
              {"apiVersion":"v1","kind":"Service","metadata":{"annotations":{},"name":"shop","namespace":"default"},"spec":{"ports":[{"name":"dns-udp","port":53,"protocol":"UDP"}]}}
          managedFields:
          - manager: kubectl-client-side-apply
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:metadata: {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}
              f:spec:
                f:internalTrafficPolicy: {}
                f:ports:
                  .: {}
                  k:{"port":53,"protocol":"UDP"}: {.: {}, 'f:name': {}, 'f:port': {}, 'f:protocol': {}, 'f:targetPort': {}}
                f:sessionAffinity: {}
                f:type: {}
        spec:
          ports: [{name: dns-udp, protocol: UDP, port: 53, targetPort: 53}]
          clusterIP: 10.96.239.246
          clusterIPs: [10.96.239.246]
          type: ClusterIP
          sessionAffinity: None
          ipFamilies: [IPv4]
          ipFamilyPolicy: SingleStack
          internalTrafficPolicy: Cluster
        status: {loadBalancer: {}}
  - op: client-apply
    manager: kubectl-client-side-apply
    input:
      apiVersion: v1
      kind: Service
      metadata: {name: shop}
      spec:
        ports: [{name: dns-udp, port: 53, protocol: UDP}, {name: dns-tcp, port: 53, protocol: TCP}]
    expect:
      changed: true
      object:
        kind: Service
        apiVersion: v1
        metadata:
          name: shop
          namespace: default
          annotations:
            kubectl.kubernetes.io/last-applied-configuration: |
              {"apiVersion":"v1","kind":"Service","metadata":{"annotations":{},"name":"shop","namespace":"default"},"spec":{"ports":[{"name":"dns-udp","port":53,"protocol":"UDP"},{"name":"dns-tcp","port":53,"protocol":"TCP"}]}}
          managedFields:
          - manager: kubectl-client-side-apply
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:02Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:metadata: {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}
              f:spec:
                f:internalTrafficPolicy: {}
                f:ports:
                  .: {}
                  k:{"port":53,"protocol":"UDP"}: {.: {}, 'f:name': {}, 'f:port': {}, 'f:protocol': {}, 'f:targetPort': {}}
                f:sessionAffinity: {}
                f:type: {}
        spec:
          ports: [{name: dns-udp, protocol: UDP, port: 53, targetPort: 53}]
          clusterIP: 10.96.239.246
          clusterIPs: [10.96.239.246]
          type: ClusterIP
          sessionAffinity: None
          ipFamilies: [IPv4]
          ipFamilyPolicy: SingleStack
          internalTrafficPolicy: Cluster
        status: {loadBalancer: {}}
  - op: apply
    manager: gitops
    input:
      apiVersion: v1
      kind: Service
      metadata: {name: shop}
      spec:
        ports: [{name: dns-udp, port: 53, protocol: UDP}, {name: dns-tcp, port: 53, protocol: TCP}]
    expect:
      changed: true
      object:
        kind: Service
        apiVersion: v1
        metadata:
          name: shop
          namespace: default
          annotations:
            kubectl.kubernetes.io/last-applied-configuration: |
              {"apiVersion":"v1","kind":"Service","metadata":{"annotations":{},"name":"shop","namespace":"default"},"spec":{"ports":[{"name":"dns-udp","port":53,"protocol":"UDP"},{"name":"dns-tcp","port":53,"protocol":"TCP"}]}}
          managedFields:
          - manager: gitops
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:03Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:ports:
                  k:{"port":53,"protocol":"TCP"}: {.: {}, 'f:name': {}, 'f:port': {}, 'f:protocol': {}}
                  k:{"port":53,"protocol":"UDP"}: {.: {}, 'f:name': {}, 'f:port': {}, 'f:protocol': {}}
          - manager: kubectl-client-side-apply
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:02Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:metadata: {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}
              f:spec:
                f:internalTrafficPolicy: {}
                f:ports:
                  .: {}
                  k:{"port":53,"protocol":"UDP"}: {.: {}, 'f:name': {}, 'f:port': {}, 'f:protocol': {}, 'f:targetPort': {}}
                f:sessionAffinity: {}
                f:type: {}
        spec:
          ports:
          - {name: dns-udp, protocol: UDP, port: 53, targetPort: 53}
          - {name: dns-tcp, protocol: TCP, port: 53, targetPort: 53}
          clusterIP: 10.96.239.246
          clusterIPs: [10.96.239.246]
          type: ClusterIP
          sessionAffinity: None
          ipFamilies: [IPv4]
          ipFamilyPolicy: SingleStack
          internalTrafficPolicy: Cluster
        status: {loadBalancer: {}}
  - op: client-apply
    manager: kubectl-client-side-apply
    input:
      apiVersion: v1
      kind: Service
      metadata: {name: shop}
      spec: {ports: [{name: dns-tcp, port: 53, protocol: TCP}]}
    expect: {error: {code: 400, message: 'The Service "shop" is invalid: spec.ports: Required value'}}
