formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: service-selector-is-atomic
  about: 'A Service selector has one owner as a whole: a second manager cannot add a key, and a patch of one key takes it all.'
  ignore: [/spec/clusterIP, /spec/clusterIPs]
  steps:
  - op: apply
    manager: gitops
    input:
      apiVersion: v1
      kind: Service
      metadata: {name: shop}
      spec: {selector: {app: shop}, ports: [{port: 80}]}
    expect:
      changed: true
      object:
        kind: Service
        apiVersion: v1
        metadata:
          name: shop
          namespace: default
          managedFields:
          - manager: gitops
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:ports': {'k:{"port":80,"protocol":"TCP"}': {.: {}, 'f:port': {}}}, 'f:selector': {}}}
        spec:
          ports: [{protocol: TCP, port: 80, targetPort: 80}]
          selector: {app: shop}
          clusterIP: 10.96.75.97
          clusterIPs: [10.96.75.97]
          type: ClusterIP
          sessionAffinity: None
          ipFamilies: [IPv4]
          ipFamilyPolicy: SingleStack
          internalTrafficPolicy: Cluster
        status: {loadBalancer: {}}
  - op: apply
    manager: rollout
    input: {apiVersion: v1, kind: Service, metadata: {name: shop}, spec: {selector: {track: blue}}}
    expect:
      conflicts: [{field: .spec.selector, message: conflict with "gitops"}]
      message: 'Apply failed with 1 conflict: conflict with "gitops": .spec.selector'
  - op: merge-patch
    manager: switcher
    input: {spec: {selector: {track: green}}}
    expect:
      changed: true
      object:
        kind: Service
        apiVersion: v1
        metadata:
          name: shop
          namespace: default
          managedFields:
          - manager: gitops
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:ports': {'k:{"port":80,"protocol":"TCP"}': {.: {}, 'f:port': {}}}}}
          - manager: switcher
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:03Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:selector': {}}}
        spec:
          ports: [{protocol: TCP, port: 80, targetPort: 80}]
          selector: {app: shop, track: green}
          clusterIP: 10.96.75.97
          clusterIPs: [10.96.75.97]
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
      spec: {selector: {app: shop}, ports: [{port: 80}]}
    expect:
      conflicts: [{field: .spec.selector, message: conflict with "switcher" using v1}]
      message: 'Apply failed with 1 conflict: conflict with "switcher" using v1: .spec.selector'
  - op: apply
    manager: gitops
    force: true
    input:
      apiVersion: v1
      kind: Service
      metadata: {name: shop}
      spec: {selector: {app: shop}, ports: [{port: 80}]}
    expect:
      changed: true
      object:
        kind: Service
        apiVersion: v1
        metadata:
          name: shop
          namespace: default
          managedFields:
          - manager: gitops
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:05Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:ports': {'k:{"port":80,"protocol":"TCP"}': {.: {}, 'f:port': {}}}, 'f:selector': {}}}
        spec:
          ports: [{protocol: TCP, port: 80, targetPort: 80}]
          selector: {app: shop}
          clusterIP: 10.96.75.97
          clusterIPs: [10.96.75.97]
          type: ClusterIP
          sessionAffinity: None
          ipFamilies: [IPv4]
          ipFamilyPolicy: SingleStack
          internalTrafficPolicy: Cluster
        status: {loadBalancer: {}}
