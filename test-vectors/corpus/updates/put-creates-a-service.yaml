formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: put-creates-a-service
  about: A PUT creates some kinds.
  steps:
  - op: apply
    manager: a
    input:
      apiVersion: v1
      kind: Service
      metadata: {name: x}
      spec: {clusterIP: None, selector: {a: b}}
    dryRun: true
    expect:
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
            fieldsV1: {'f:spec': {'f:clusterIP': {}, 'f:selector': {}}}
        spec:
          selector: {a: b}
          clusterIP: None
          clusterIPs: [None]
          type: ClusterIP
          sessionAffinity: None
          ipFamilies: [IPv4]
          ipFamilyPolicy: SingleStack
          internalTrafficPolicy: Cluster
        status: {loadBalancer: {}}
  - op: update
    manager: a
    input:
      apiVersion: v1
      kind: Service
      metadata: {name: x}
      spec: {clusterIP: None, selector: {a: b}}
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
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:02Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:spec: {'f:clusterIP': {}, 'f:internalTrafficPolicy': {}, 'f:selector': {}, 'f:sessionAffinity': {}, 'f:type': {}}
        spec:
          selector: {a: b}
          clusterIP: None
          clusterIPs: [None]
          type: ClusterIP
          sessionAffinity: None
          ipFamilies: [IPv4]
          ipFamilyPolicy: SingleStack
          internalTrafficPolicy: Cluster
        status: {loadBalancer: {}}
