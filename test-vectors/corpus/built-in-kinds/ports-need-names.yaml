formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: ports-need-names
  about: Two managers that each bring an unnamed port make an invalid Service.
  ignore:
  - /spec/clusterIP
  - /spec/clusterIPs
  - /spec/ports/0/nodePort
  - /spec/ports/1/nodePort
  - /spec/healthCheckNodePort
  steps:
  - op: apply
    manager: a
    input: {apiVersion: v1, kind: Service, metadata: {name: x}, spec: {ports: [{port: 80}]}}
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
            fieldsV1: {'f:spec': {'f:ports': {'k:{"port":80,"protocol":"TCP"}': {.: {}, 'f:port': {}}}}}
        spec:
          ports: [{protocol: TCP, port: 80, targetPort: 80}]
          clusterIP: 10.96.1.176
          clusterIPs: [10.96.1.176]
          type: ClusterIP
          sessionAffinity: None
          ipFamilies: [IPv4]
          ipFamilyPolicy: SingleStack
          internalTrafficPolicy: Cluster
        status: {loadBalancer: {}}
  - op: apply
    manager: b
    input: {apiVersion: v1, kind: Service, metadata: {name: x}, spec: {ports: [{port: 81}]}}
    force: true
    expect:
      error:
        code: 422
        message: 'Service "x" is invalid: [spec.ports[0].name: Required value, spec.ports[1].name: Required value]'
        causes:
        - {field: 'spec.ports[0].name', reason: FieldValueRequired}
        - {field: 'spec.ports[1].name', reason: FieldValueRequired}
