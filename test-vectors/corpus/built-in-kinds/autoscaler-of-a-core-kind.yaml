formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: autoscaler-of-a-core-kind
  about: An autoscaler needs maxReplicas, but no apiVersion for a ReplicationController.
  steps:
  - op: apply
    manager: a
    input:
      apiVersion: autoscaling/v1
      kind: HorizontalPodAutoscaler
      metadata: {name: x}
      spec: {maxReplicas: 2, scaleTargetRef: {kind: ReplicationController, name: r}}
    expect:
      changed: true
      object:
        kind: HorizontalPodAutoscaler
        apiVersion: autoscaling/v1
        metadata:
          name: x
          namespace: default
          managedFields:
          - manager: a
            operation: Apply
            apiVersion: autoscaling/v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:maxReplicas': {}, 'f:scaleTargetRef': {}}}
        spec:
          scaleTargetRef: {kind: ReplicationController, name: r}
          minReplicas: 1
          maxReplicas: 2
          targetCPUUtilizationPercentage: 80
        status: {currentReplicas: 0, desiredReplicas: 0}
  - op: apply
    manager: a
    input:
      apiVersion: autoscaling/v1
      kind: HorizontalPodAutoscaler
      metadata: {name: x}
      spec: {scaleTargetRef: {kind: ReplicationController, name: r}}
    expect:
      error:
        code: 422
        message: 'HorizontalPodAutoscaler.autoscaling "x" is invalid: [spec.maxReplicas: Invalid value: 0: must be greater than 0, spec.maxReplicas: Invalid value: 0: must be greater than or equal to `minReplicas`]'
        causes: [{field: spec.maxReplicas, reason: FieldValueInvalid}]
