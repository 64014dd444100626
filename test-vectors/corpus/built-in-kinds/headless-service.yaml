formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: headless-service
  about: Without a selector a headless Service has both families.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: v1, kind: Service, metadata: {name: x}, spec: {clusterIP: None}}
    expect:
      changed: true
      object:
        kind: Service
        apiVersion: v1
        metadata:
          name: x
          namespace: default
          managedFields:
          - manager: a
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:clusterIP': {}}}
        spec:
          clusterIP: None
          clusterIPs: [None]
          type: ClusterIP
          sessionAffinity: None
          ipFamilies: [IPv4, IPv6]
          ipFamilyPolicy: RequireDualStack
          internalTrafficPolicy: Cluster
        status: {loadBalancer: {}}
  - op: apply
    manager: a
    input:
      apiVersion: v1
      kind: Service
      metadata: {name: x}
      spec: {clusterIP: None, ipFamilyPolicy: SingleStack}
    expect:
      changed: true
      object:
        kind: Service
        apiVersion: v1
        metadata:
          name: x
          namespace: default
          managedFields:
          - manager: a
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:02Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:clusterIP': {}, 'f:ipFamilyPolicy': {}}}
        spec:
          clusterIP: None
          clusterIPs: [None]
          type: ClusterIP
          sessionAffinity: None
          ipFamilies: [IPv4]
          ipFamilyPolicy: SingleStack
          internalTrafficPolicy: Cluster
        status: {loadBalancer: {}}
