formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: node-ports
  about: Each port of a NodePort or LoadBalancer Service counts.
  steps:
  - op: apply
    manager: ci
    dryRun: true
    cluster:
    - {apiVersion: v1, kind: ResourceQuota, metadata: {name: budget}, spec: {hard: {services.nodeports: '1'}}, status: {hard: {services.nodeports: '1'}, used: {services.nodeports: '0'}}}
    input: {apiVersion: v1, kind: Service, metadata: {name: web}, spec: {type: NodePort, ports: [{name: p0, port: 80}, {name: p1, port: 81}]}}
    expect:
      error:
        code: 403
        message: 'services "web" is forbidden: exceeded quota: budget, requested: services.nodeports=2, used: services.nodeports=0, limited: services.nodeports=1'
  - op: apply
    manager: ci
    dryRun: true
    input: {apiVersion: v1, kind: Service, metadata: {name: web}, spec: {type: LoadBalancer, ports: [{name: p0, port: 80}, {name: p1, port: 81}]}}
    expect:
      error:
        code: 403
        message: 'services "web" is forbidden: exceeded quota: budget, requested: services.nodeports=2, used: services.nodeports=0, limited: services.nodeports=1'
  - op: apply
    manager: ci
    dryRun: true
    input: {apiVersion: v1, kind: Service, metadata: {name: web}, spec: {type: ExternalName, externalName: example.com, ports: [{name: p0, port: 80}, {name: p1, port: 81}]}}
    expect:
      warnings: []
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
            time: "2025-01-01T00:00:03Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:externalName: {}
                f:ports:
                  k:{"port":80,"protocol":"TCP"}: {.: {}, 'f:name': {}, 'f:port': {}}
                  k:{"port":81,"protocol":"TCP"}: {.: {}, 'f:name': {}, 'f:port': {}}
                f:type: {}
        spec:
          ports:
          - {name: p0, protocol: TCP, port: 80, targetPort: 80}
          - {name: p1, protocol: TCP, port: 81, targetPort: 81}
          type: ExternalName
          sessionAffinity: None
          externalName: example.com
        status: {loadBalancer: {}}
