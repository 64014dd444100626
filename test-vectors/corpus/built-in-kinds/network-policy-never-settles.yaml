formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: network-policy-never-settles
  about: With an empty list in it, every apply of a NetworkPolicy is a write.
  steps:
  - op: apply
    manager: a
    input:
      apiVersion: networking.k8s.io/v1
      kind: NetworkPolicy
      metadata: {name: x}
      spec: {podSelector: {}, ingress: []}
    expect:
      changed: true
      object:
        kind: NetworkPolicy
        apiVersion: networking.k8s.io/v1
        metadata:
          name: x
          namespace: default
          managedFields:
          - manager: a
            operation: Apply
            apiVersion: networking.k8s.io/v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:ingress': {}, 'f:podSelector': {}}}
        spec: {podSelector: {}, policyTypes: [Ingress]}
  - op: apply
    manager: a
    input:
      apiVersion: networking.k8s.io/v1
      kind: NetworkPolicy
      metadata: {name: x}
      spec: {podSelector: {}, ingress: []}
    expect:
      changed: true
      object:
        kind: NetworkPolicy
        apiVersion: networking.k8s.io/v1
        metadata:
          name: x
          namespace: default
          managedFields:
          - manager: a
            operation: Apply
            apiVersion: networking.k8s.io/v1
            time: "2025-01-01T00:00:02Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:ingress': {}, 'f:podSelector': {}}}
        spec: {podSelector: {}, policyTypes: [Ingress]}
  - op: apply
    manager: a
    input:
      apiVersion: networking.k8s.io/v1
      kind: NetworkPolicy
      metadata: {name: x}
      spec: {podSelector: {}}
    expect:
      changed: true
      object:
        kind: NetworkPolicy
        apiVersion: networking.k8s.io/v1
        metadata:
          name: x
          namespace: default
          managedFields:
          - manager: a
            operation: Apply
            apiVersion: networking.k8s.io/v1
            time: "2025-01-01T00:00:02Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:podSelector': {}}}
        spec: {podSelector: {}, policyTypes: [Ingress]}
  - op: apply
    manager: a
    input:
      apiVersion: networking.k8s.io/v1
      kind: NetworkPolicy
      metadata: {name: x}
      spec: {podSelector: {}}
    expect:
      changed: false
      object:
        kind: NetworkPolicy
        apiVersion: networking.k8s.io/v1
        metadata:
          name: x
          namespace: default
          managedFields:
          - manager: a
            operation: Apply
            apiVersion: networking.k8s.io/v1
            time: "2025-01-01T00:00:02Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:podSelector': {}}}
        spec: {podSelector: {}, policyTypes: [Ingress]}
