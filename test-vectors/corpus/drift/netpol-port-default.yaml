formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: netpol-port-default
  about: The default protocol inside atomic rules changes no content.
  steps:
  - op: apply
    manager: operator
    force: true
    input:
      apiVersion: networking.k8s.io/v1
      kind: NetworkPolicy
      metadata: {name: x}
      spec: {podSelector: {}, ingress: [{ports: [{port: 80}]}]}
    expect:
      changed: true
      object:
        kind: NetworkPolicy
        apiVersion: networking.k8s.io/v1
        metadata:
          name: x
          namespace: default
          managedFields:
          - manager: operator
            operation: Apply
            apiVersion: networking.k8s.io/v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:ingress': {}, 'f:podSelector': {}}}
        spec: {podSelector: {}, ingress: [{ports: [{protocol: TCP, port: 80}]}], policyTypes: [Ingress]}
  - op: apply
    manager: operator
    force: true
    input:
      apiVersion: networking.k8s.io/v1
      kind: NetworkPolicy
      metadata: {name: x}
      spec: {podSelector: {}, ingress: [{ports: [{port: 80}]}]}
    expect:
      changed: false
      object:
        kind: NetworkPolicy
        apiVersion: networking.k8s.io/v1
        metadata:
          name: x
          namespace: default
          managedFields:
          - manager: operator
            operation: Apply
            apiVersion: networking.k8s.io/v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:ingress': {}, 'f:podSelector': {}}}
        spec: {podSelector: {}, ingress: [{ports: [{protocol: TCP, port: 80}]}], policyTypes: [Ingress]}
