formatVersion: 1
scenarios:
- name: service-outside-the-ranges
  about: A cluster IP and a node port must lie in the ranges that the cluster allocates from.
  steps:
  - about: An address, even in a dry run.
    op: apply
    manager: a
    dryRun: true
    input:
      apiVersion: v1
      kind: Service
      metadata: {name: out-of-range}
      spec: {clusterIP: 192.168.0.1, ports: [{port: 80}]}
  - about: The last address of the range.
    op: apply
    manager: a
    input:
      apiVersion: v1
      kind: Service
      metadata: {name: out-of-range}
      spec: {clusterIP: 10.96.255.255, ports: [{port: 80}]}
  - about: Only the first node port is named, and no other fault.
    op: apply
    manager: a
    input:
      apiVersion: v1
      kind: Service
      metadata: {name: out-of-range}
      spec: {type: NodePort, sessionAffinity: Odd, ports: [{name: a, port: 80, nodePort: 80}, {name: b, port: 81, nodePort: 32768}]}
  - about: A health check port.
    op: apply
    manager: a
    input:
      apiVersion: v1
      kind: Service
      metadata: {name: out-of-range}
      spec: {type: LoadBalancer, externalTrafficPolicy: Local, healthCheckNodePort: 80, ports: [{port: 80}]}
