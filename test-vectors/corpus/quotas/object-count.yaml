formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: object-count
  about: Any kind can be counted.
  steps:
  - op: apply
    manager: ci
    dryRun: true
    cluster:
    - {apiVersion: v1, kind: ResourceQuota, metadata: {name: budget}, spec: {hard: {count/configmaps: '2'}}, status: {hard: {count/configmaps: '2'}, used: {count/configmaps: '2'}}}
    input: {apiVersion: v1, kind: ConfigMap, metadata: {name: x}}
    expect:
      error:
        code: 403
        message: 'configmaps "x" is forbidden: exceeded quota: budget, requested: count/configmaps=1, used: count/configmaps=2, limited: count/configmaps=2'
