formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: endpoints-are-deprecated
  about: Each write of a deprecated kind draws a warning.
  steps:
  - op: apply
    manager: ci
    dryRun: true
    input:
      apiVersion: v1
      kind: Endpoints
      metadata: {name: web}
    expect:
      object:
        kind: Endpoints
        apiVersion: v1
        metadata: {name: web, namespace: default}
      warnings: [v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice]
