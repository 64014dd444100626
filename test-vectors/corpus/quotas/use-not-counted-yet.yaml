formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: use-not-counted-yet
  about: A quota refuses until its controller has counted what it limits.
  steps:
  - op: apply
    manager: ci
    dryRun: true
    cluster:
    - {apiVersion: v1, kind: ResourceQuota, metadata: {name: budget}, spec: {hard: {configmaps: '2'}}, status: {hard: {configmaps: '2'}, used: {}}}
    input: {apiVersion: v1, kind: ConfigMap, metadata: {name: x}}
    expect:
      error:
        code: 403
        message: 'configmaps "x" is forbidden: status unknown for quota: budget, resources: configmaps'
