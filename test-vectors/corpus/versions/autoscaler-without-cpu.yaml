formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: autoscaler-without-cpu
  about: Version 1 defaults a CPU target only if there is no other metric.
  steps:
  - op: apply
    manager: a
    input:
      apiVersion: autoscaling/v2
      kind: HorizontalPodAutoscaler
      metadata: {name: x}
      spec:
        maxReplicas: 5
        scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: d}
        metrics:
        - {type: Resource, resource: {name: memory, target: {type: AverageValue, averageValue: "1"}}}
    expect:
      changed: true
      object:
        kind: HorizontalPodAutoscaler
        apiVersion: autoscaling/v2
        metadata:
          name: x
          namespace: default
          managedFields:
          - manager: a
            operation: Apply
            apiVersion: autoscaling/v2
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:spec: {'f:maxReplicas': {}, 'f:metrics': {}, 'f:scaleTargetRef': {'f:apiVersion': {}, 'f:kind': {}, 'f:name': {}}}
        spec:
          scaleTargetRef: {kind: Deployment, name: d, apiVersion: apps/v1}
          minReplicas: 1
          maxReplicas: 5
          metrics:
          - {type: Resource, resource: {name: memory, target: {type: AverageValue, averageValue: "1"}}}
        status: {desiredReplicas: 0, currentMetrics: null}
  - op: merge-patch
    manager: u
    input: {spec: {maxReplicas: 9}}
    apiVersion: autoscaling/v1
    expect:
      changed: true
      object:
        kind: HorizontalPodAutoscaler
        apiVersion: autoscaling/v1
        metadata:
          name: x
          namespace: default
          annotations:
            autoscaling.alpha.kubernetes.io/metrics: '[{"type":"Resource","resource":{"name":"memory","targetAverageValue":"1"}}]'
          managedFields:
          - manager: a
            operation: Apply
            apiVersion: autoscaling/v2
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:metrics': {}, 'f:scaleTargetRef': {'f:apiVersion': {}, 'f:kind': {}, 'f:name': {}}}}
          - manager: u
            operation: Update
            apiVersion: autoscaling/v1
            time: "2025-01-01T00:00:02Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:maxReplicas': {}}}
        spec:
          scaleTargetRef: {kind: Deployment, name: d, apiVersion: apps/v1}
          minReplicas: 1
          maxReplicas: 9
        status: {currentReplicas: 0, desiredReplicas: 0}
  - op: merge-patch
    manager: u
    input: {status: {currentCPUUtilizationPercentage: 3}}
    apiVersion: autoscaling/v1
    subresource: status
    expect:
      changed: true
      object:
        kind: HorizontalPodAutoscaler
        apiVersion: autoscaling/v1
        metadata:
          name: x
          namespace: default
          annotations:
            autoscaling.alpha.kubernetes.io/current-metrics: '[{"type":"Resource","resource":{"name":"cpu","currentAverageUtilization":3,"currentAverageValue":"0"}}]'
            autoscaling.alpha.kubernetes.io/metrics: '[{"type":"Resource","resource":{"name":"memory","targetAverageValue":"1"}}]'
          managedFields:
          - manager: a
            operation: Apply
            apiVersion: autoscaling/v2
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:metrics': {}, 'f:scaleTargetRef': {'f:apiVersion': {}, 'f:kind': {}, 'f:name': {}}}}
          - manager: u
            operation: Update
            apiVersion: autoscaling/v1
            time: "2025-01-01T00:00:02Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:maxReplicas': {}}}
          - manager: u
            operation: Update
            apiVersion: autoscaling/v1
            time: "2025-01-01T00:00:03Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:metadata: {'f:annotations': {'f:autoscaling.alpha.kubernetes.io/current-metrics': {}}}
              f:status: {'f:currentCPUUtilizationPercentage': {}}
            subresource: status
        spec:
          scaleTargetRef: {kind: Deployment, name: d, apiVersion: apps/v1}
          minReplicas: 1
          maxReplicas: 9
        status: {currentReplicas: 0, desiredReplicas: 0, currentCPUUtilizationPercentage: 3}
