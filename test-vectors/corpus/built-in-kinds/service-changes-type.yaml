formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: service-changes-type
  about: Fields that only the old type could have go with it.
  ignore: [/spec/clusterIP, /spec/clusterIPs, /spec/ports/0/nodePort, /spec/healthCheckNodePort]
  steps:
  - op: apply
    manager: a
    input:
      apiVersion: v1
      kind: Service
      metadata: {name: x}
      spec: {ports: [{port: 80}], type: LoadBalancer, externalTrafficPolicy: Local, selector: {a: b}}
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
            fieldsV1:
              f:spec:
                f:externalTrafficPolicy: {}
                f:ports: {'k:{"port":80,"protocol":"TCP"}': {.: {}, 'f:port': {}}}
                f:selector: {}
                f:type: {}
        spec:
          ports: [{protocol: TCP, port: 80, targetPort: 80, nodePort: 30490}]
          selector: {a: b}
          clusterIP: 10.96.78.175
          clusterIPs: [10.96.78.175]
          type: LoadBalancer
          sessionAffinity: None
          externalTrafficPolicy: Local
          healthCheckNodePort: 30914
          ipFamilies: [IPv4]
          ipFamilyPolicy: SingleStack
          allocateLoadBalancerNodePorts: true
          internalTrafficPolicy: Cluster
        status: {loadBalancer: {}}
  - op: apply
    manager: lb
    input:
      apiVersion: v1
      kind: Service
      metadata: {name: x}
      status: {loadBalancer: {ingress: [{ip: 10.0.0.1}]}}
    subresource: status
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
            fieldsV1:
              f:spec:
                f:externalTrafficPolicy: {}
                f:ports: {'k:{"port":80,"protocol":"TCP"}': {.: {}, 'f:port': {}}}
                f:selector: {}
                f:type: {}
          - manager: lb
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:02Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:status': {'f:loadBalancer': {'f:ingress': {}}}}
            subresource: status
        spec:
          ports: [{protocol: TCP, port: 80, targetPort: 80, nodePort: 30490}]
          selector: {a: b}
          clusterIP: 10.96.78.175
          clusterIPs: [10.96.78.175]
          type: LoadBalancer
          sessionAffinity: None
          externalTrafficPolicy: Local
          healthCheckNodePort: 30914
          ipFamilies: [IPv4]
          ipFamilyPolicy: SingleStack
          allocateLoadBalancerNodePorts: true
          internalTrafficPolicy: Cluster
        status: {loadBalancer: {ingress: [{ip: 10.0.0.1, ipMode: VIP}]}}
  - op: apply
    manager: a
    input:
      apiVersion: v1
      kind: Service
      metadata: {name: x}
      spec: {ports: [{port: 80}], type: LoadBalancer}
    expect:
      changed: true
      object:
        kind: Service
        apiVersion: v1
        metadata:
          name: x
          namespace: default
          managedFields:
          - manager: lb
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:02Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:status': {'f:loadBalancer': {'f:ingress': {}}}}
            subresource: status
          - manager: a
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:03Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:ports': {'k:{"port":80,"protocol":"TCP"}': {.: {}, 'f:port': {}}}, 'f:type': {}}}
        spec:
          ports: [{protocol: TCP, port: 80, targetPort: 80, nodePort: 30490}]
          clusterIP: 10.96.78.175
          clusterIPs: [10.96.78.175]
          type: LoadBalancer
          sessionAffinity: None
          externalTrafficPolicy: Cluster
          ipFamilies: [IPv4]
          ipFamilyPolicy: SingleStack
          allocateLoadBalancerNodePorts: true
          internalTrafficPolicy: Cluster
        status: {loadBalancer: {ingress: [{ip: 10.0.0.1, ipMode: VIP}]}}
  - op: apply
    manager: a
    input:
      apiVersion: v1
      kind: Service
      metadata: {name: x}
      spec: {ports: [{port: 80}], type: NodePort}
    expect:
      changed: true
      object:
        kind: Service
        apiVersion: v1
        metadata:
          name: x
          namespace: default
          managedFields:
          - manager: lb
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:02Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:status': {'f:loadBalancer': {'f:ingress': {}}}}
            subresource: status
          - manager: a
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:04Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:ports': {'k:{"port":80,"protocol":"TCP"}': {.: {}, 'f:port': {}}}, 'f:type': {}}}
        spec:
          ports: [{protocol: TCP, port: 80, targetPort: 80, nodePort: 30490}]
          clusterIP: 10.96.78.175
          clusterIPs: [10.96.78.175]
          type: NodePort
          sessionAffinity: None
          externalTrafficPolicy: Cluster
          ipFamilies: [IPv4]
          ipFamilyPolicy: SingleStack
          internalTrafficPolicy: Cluster
        status: {loadBalancer: {}}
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
          - manager: lb
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:02Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:status': {'f:loadBalancer': {'f:ingress': {}}}}
            subresource: status
          - manager: a
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:05Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:ports': {'k:{"port":80,"protocol":"TCP"}': {.: {}, 'f:port': {}}}}}
        spec:
          ports: [{protocol: TCP, port: 80, targetPort: 80}]
          clusterIP: 10.96.78.175
          clusterIPs: [10.96.78.175]
          type: ClusterIP
          sessionAffinity: None
          ipFamilies: [IPv4]
          ipFamilyPolicy: SingleStack
          internalTrafficPolicy: Cluster
        status: {loadBalancer: {}}
  - op: apply
    manager: a
    input:
      apiVersion: v1
      kind: Service
      metadata: {name: x}
      spec: {type: ExternalName, externalName: example.com}
    expect:
      changed: true
      object:
        kind: Service
        apiVersion: v1
        metadata:
          name: x
          namespace: default
          managedFields:
          - manager: lb
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:02Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:status': {'f:loadBalancer': {'f:ingress': {}}}}
            subresource: status
          - manager: a
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:06Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:externalName': {}, 'f:type': {}}}
        spec: {type: ExternalName, sessionAffinity: None, externalName: example.com}
        status: {loadBalancer: {}}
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
          - manager: lb
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:02Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:status': {'f:loadBalancer': {'f:ingress': {}}}}
            subresource: status
          - manager: a
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:07Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:ports': {'k:{"port":80,"protocol":"TCP"}': {.: {}, 'f:port': {}}}}}
        spec:
          ports: [{protocol: TCP, port: 80, targetPort: 80}]
          clusterIP: 10.96.56.82
          clusterIPs: [10.96.56.82]
          type: ClusterIP
          sessionAffinity: None
          ipFamilies: [IPv4]
          ipFamilyPolicy: SingleStack
          internalTrafficPolicy: Cluster
        status: {loadBalancer: {}}
  - op: apply
    manager: a
    input:
      apiVersion: v1
      kind: Service
      metadata: {name: x}
      spec: {ports: [{port: 80}], clusterIP: None}
    expect:
      error:
        code: 422
        message: 'Service "x" is invalid: spec.clusterIPs[0]: Invalid value: ["None"]: may not change once set'
        causes: [{field: 'spec.clusterIPs[0]', reason: FieldValueInvalid}]
