formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: svc-dns-tcp-udp
  about: One port number with two protocols is two items, and no drift.
  ignore: [/spec/clusterIP, /spec/clusterIPs]
  steps:
  - op: apply
    manager: operator
    force: true
    input:
      apiVersion: v1
      kind: Service
      metadata: {name: x}
      spec: {selector: {app: a}, ports: [{name: t, port: 53}, {name: u, port: 53, protocol: UDP}]}
    expect:
      changed: true
      object:
        kind: Service
        apiVersion: v1
        metadata:
          name: x
          namespace: default
          managedFields:
          - manager: operator
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:ports:
                  k:{"port":53,"protocol":"TCP"}: {.: {}, 'f:name': {}, 'f:port': {}}
                  k:{"port":53,"protocol":"UDP"}: {.: {}, 'f:name': {}, 'f:port': {}, 'f:protocol': {}}
                f:selector: {}
        spec:
          ports:
          - {name: t, protocol: TCP, port: 53, targetPort: 53}
          - {name: u, protocol: UDP, port: 53, targetPort: 53}
          selector: {app: a}
          clusterIP: 10.96.162.152
          clusterIPs: [10.96.162.152]
          type: ClusterIP
          sessionAffinity: None
          ipFamilies: [IPv4]
          ipFamilyPolicy: SingleStack
          internalTrafficPolicy: Cluster
        status: {loadBalancer: {}}
  - op: apply
    manager: operator
    force: true
    input:
      apiVersion: v1
      kind: Service
      metadata: {name: x}
      spec: {selector: {app: a}, ports: [{name: t, port: 53}, {name: u, port: 53, protocol: UDP}]}
    expect:
      changed: false
      object:
        kind: Service
        apiVersion: v1
        metadata:
          name: x
          namespace: default
          managedFields:
          - manager: operator
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:ports:
                  k:{"port":53,"protocol":"TCP"}: {.: {}, 'f:name': {}, 'f:port': {}}
                  k:{"port":53,"protocol":"UDP"}: {.: {}, 'f:name': {}, 'f:port': {}, 'f:protocol': {}}
                f:selector: {}
        spec:
          ports:
          - {name: t, protocol: TCP, port: 53, targetPort: 53}
          - {name: u, protocol: UDP, port: 53, targetPort: 53}
          selector: {app: a}
          clusterIP: 10.96.162.152
          clusterIPs: [10.96.162.152]
          type: ClusterIP
          sessionAffinity: None
          ipFamilies: [IPv4]
          ipFamilyPolicy: SingleStack
          internalTrafficPolicy: Cluster
        status: {loadBalancer: {}}
