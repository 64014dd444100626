formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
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
    expect:
      error:
        code: 422
        message: 'Service "out-of-range" is invalid: spec.clusterIPs: Invalid value: ["192.168.0.1"]: failed to allocate IP 192.168.0.1: the provided IP (192.168.0.1) is not in the valid range. The range of valid IPs is 10.96.0.0/16'
        causes: [{field: spec.clusterIPs, reason: FieldValueInvalid}]
  - about: The last address of the range.
    op: apply
    manager: a
    input:
      apiVersion: v1
      kind: Service
      metadata: {name: out-of-range}
      spec: {clusterIP: 10.96.255.255, ports: [{port: 80}]}
    expect:
      error:
        code: 422
        message: 'Service "out-of-range" is invalid: spec.clusterIPs: Invalid value: ["10.96.255.255"]: failed to allocate IP 10.96.255.255: the provided network does not match the current range'
        causes: [{field: spec.clusterIPs, reason: FieldValueInvalid}]
  - about: Only the first node port is named, and no other fault.
    op: apply
    manager: a
    input:
      apiVersion: v1
      kind: Service
      metadata: {name: out-of-range}
      spec: {type: NodePort, sessionAffinity: Odd, ports: [{name: a, port: 80, nodePort: 80}, {name: b, port: 81, nodePort: 32768}]}
    expect:
      error:
        code: 422
        message: 'Service "out-of-range" is invalid: spec.ports[0].nodePort: Invalid value: 80: provided port is not in the valid range. The range of valid ports is 30000-32767'
        causes: [{field: 'spec.ports[0].nodePort', reason: FieldValueInvalid}]
  - about: A health check port.
    op: apply
    manager: a
    input:
      apiVersion: v1
      kind: Service
      metadata: {name: out-of-range}
      spec: {type: LoadBalancer, externalTrafficPolicy: Local, healthCheckNodePort: 80, ports: [{port: 80}]}
    expect:
      error:
        code: 500
        message: 'Internal error occurred: failed to allocate requested HealthCheck NodePort 80: provided port is not in the valid range. The range of valid ports is 30000-32767'
