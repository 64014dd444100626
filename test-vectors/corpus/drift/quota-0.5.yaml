formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: quota-0.5
  about: A quota that the server spells otherwise is no drift.
  steps:
  - op: apply
    manager: operator
    force: true
    input: {apiVersion: v1, kind: ResourceQuota, metadata: {name: x}, spec: {hard: {cpu: "0.5"}}}
    expect:
      changed: true
      object:
        kind: ResourceQuota
        apiVersion: v1
        metadata:
          name: x
          namespace: default
          managedFields:
          - manager: operator
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:hard': {'f:cpu': {}}}}
        spec: {hard: {cpu: 500m}}
        status: {}
  - op: apply
    manager: operator
    force: true
    input: {apiVersion: v1, kind: ResourceQuota, metadata: {name: x}, spec: {hard: {cpu: "0.5"}}}
    expect:
      changed: false
      object:
        kind: ResourceQuota
        apiVersion: v1
        metadata:
          name: x
          namespace: default
          managedFields:
          - manager: operator
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:hard': {'f:cpu': {}}}}
        spec: {hard: {cpu: 500m}}
        status: {}
