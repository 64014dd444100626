formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: svc-port-no-protocol
  about: A Service port finds its item although the server added the protocol and the target port.
  ignore: [/spec/clusterIP, /spec/clusterIPs]
  steps:
  - op: apply
    manager: operator
    force: true
    input:
      apiVersion: v1
      kind: Service
      metadata: {name: x}
      spec: {selector: {app: a}, ports: [{port: 80}]}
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
            fieldsV1: {'f:spec': {'f:ports': {'k:{"port":80,"protocol":"TCP"}': {.: {}, 'f:port': {}}}, 'f:selector': {}}}
        spec:
          ports: [{protocol: TCP, port: 80, targetPort: 80}]
          selector: {app: a}
          clusterIP: 10.96.46.21
          clusterIPs: [10.96.46.21]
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
      spec: {selector: {app: a}, ports: [{port: 80}]}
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
            fieldsV1: {'f:spec': {'f:ports': {'k:{"port":80,"protocol":"TCP"}': {.: {}, 'f:port': {}}}, 'f:selector': {}}}
        spec:
          ports: [{protocol: TCP, port: 80, targetPort: 80}]
          selector: {app: a}
          clusterIP: 10.96.46.21
          clusterIPs: [10.96.46.21]
          type: ClusterIP
          sessionAffinity: None
          ipFamilies: [IPv4]
          ipFamilyPolicy: SingleStack
          internalTrafficPolicy: Cluster
        status: {loadBalancer: {}}
