formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: service-fields-without-effect
  about: Fields that a Service's type ignores draw a warning.
  ignore: [/spec/clusterIP, /spec/clusterIPs, /spec/healthCheckNodePort, /spec/ports/0/nodePort]
  steps:
  - op: apply
    manager: ci
    dryRun: true
    input:
      apiVersion: v1
      kind: Service
      metadata: {name: web}
      spec:
        ports:
        - {port: 80}
        clusterIP: None
        sessionAffinity: ClientIP
    expect:
      object:
        kind: Service
        apiVersion: v1
        metadata:
          name: web
          namespace: default
          managedFields:
          - manager: ci
            operation: Apply
            apiVersion: v1
            time: '2025-01-01T00:00:01Z'
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:clusterIP: {}
                f:ports:
                  k:{"port":80,"protocol":"TCP"}:
                    .: {}
                    f:port: {}
                f:sessionAffinity: {}
        spec:
          ports:
          - {protocol: TCP, port: 80, targetPort: 80}
          clusterIP: None
          clusterIPs: [None]
          type: ClusterIP
          sessionAffinity: ClientIP
          sessionAffinityConfig:
            clientIP: {timeoutSeconds: 10800}
          ipFamilies: [IPv4, IPv6]
          ipFamilyPolicy: RequireDualStack
          internalTrafficPolicy: Cluster
        status:
          loadBalancer: {}
      warnings: [spec.SessionAffinity is ignored for headless services]
  - op: apply
    manager: ci
    dryRun: true
    input:
      apiVersion: v1
      kind: Service
      metadata: {name: web}
      spec:
        ports:
        - {port: 80}
        clusterIP: None
        externalIPs: [192.0.2.1]
    expect:
      object:
        kind: Service
        apiVersion: v1
        metadata:
          name: web
          namespace: default
          managedFields:
          - manager: ci
            operation: Apply
            apiVersion: v1
            time: '2025-01-01T00:00:02Z'
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:clusterIP: {}
                f:externalIPs: {}
                f:ports:
                  k:{"port":80,"protocol":"TCP"}:
                    .: {}
                    f:port: {}
        spec:
          ports:
          - {protocol: TCP, port: 80, targetPort: 80}
          clusterIP: None
          clusterIPs: [None]
          type: ClusterIP
          externalIPs: [192.0.2.1]
          sessionAffinity: None
          externalTrafficPolicy: Cluster
          ipFamilies: [IPv4, IPv6]
          ipFamilyPolicy: RequireDualStack
          internalTrafficPolicy: Cluster
        status:
          loadBalancer: {}
      warnings: [spec.externalIPs is ignored for headless services]
  - op: apply
    manager: ci
    dryRun: true
    input:
      apiVersion: v1
      kind: Service
      metadata: {name: web}
      spec:
        ports:
        - {port: 80}
        type: ExternalName
        externalName: a.example
        externalIPs: [192.0.2.1]
    expect:
      object:
        kind: Service
        apiVersion: v1
        metadata:
          name: web
          namespace: default
          managedFields:
          - manager: ci
            operation: Apply
            apiVersion: v1
            time: '2025-01-01T00:00:03Z'
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:externalIPs: {}
                f:externalName: {}
                f:ports:
                  k:{"port":80,"protocol":"TCP"}:
                    .: {}
                    f:port: {}
                f:type: {}
        spec:
          ports:
          - {protocol: TCP, port: 80, targetPort: 80}
          type: ExternalName
          externalIPs: [192.0.2.1]
          sessionAffinity: None
          externalName: a.example
        status:
          loadBalancer: {}
      warnings: [spec.externalIPs is ignored when spec.type is "ExternalName"]
  - op: apply
    manager: ci
    dryRun: true
    input:
      apiVersion: v1
      kind: Service
      metadata: {name: web}
      spec:
        ports:
        - {port: 80}
        externalName: a.example
    expect:
      object:
        kind: Service
        apiVersion: v1
        metadata:
          name: web
          namespace: default
          managedFields:
          - manager: ci
            operation: Apply
            apiVersion: v1
            time: '2025-01-01T00:00:04Z'
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:externalName: {}
                f:ports:
                  k:{"port":80,"protocol":"TCP"}:
                    .: {}
                    f:port: {}
        spec:
          ports:
          - {protocol: TCP, port: 80, targetPort: 80}
          clusterIP: 10.96.0.0
          clusterIPs: [10.96.0.0]
          type: ClusterIP
          sessionAffinity: None
          externalName: a.example
          ipFamilies: [IPv4]
          ipFamilyPolicy: SingleStack
          internalTrafficPolicy: Cluster
        status:
          loadBalancer: {}
      warnings: [spec.externalName is ignored when spec.type is not "ExternalName"]
  - op: apply
    manager: ci
    dryRun: true
    input:
      apiVersion: v1
      kind: Service
      metadata: {name: web}
      spec:
        ports:
        - {port: 80}
    expect:
      object:
        kind: Service
        apiVersion: v1
        metadata:
          name: web
          namespace: default
          managedFields:
          - manager: ci
            operation: Apply
            apiVersion: v1
            time: '2025-01-01T00:00:05Z'
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:ports:
                  k:{"port":80,"protocol":"TCP"}:
                    .: {}
                    f:port: {}
        spec:
          ports:
          - {protocol: TCP, port: 80, targetPort: 80}
          clusterIP: 10.96.0.0
          clusterIPs: [10.96.0.0]
          type: ClusterIP
          sessionAffinity: None
          ipFamilies: [IPv4]
          ipFamilyPolicy: SingleStack
          internalTrafficPolicy: Cluster
        status:
          loadBalancer: {}
      warnings: []
