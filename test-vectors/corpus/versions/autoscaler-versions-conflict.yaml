formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: autoscaler-versions-conflict
  about: A CPU target in v1 is the list of metrics in v2.
  steps:
  - op: apply
    manager: a
    input:
      apiVersion: autoscaling/v1
      kind: HorizontalPodAutoscaler
      metadata: {name: x}
      spec:
        maxReplicas: 5
        scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: d}
        targetCPUUtilizationPercentage: 50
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
            fieldsV1: {'f:spec': {'f:maxReplicas': {}, 'f:scaleTargetRef': {}, 'f:targetCPUUtilizationPercentage': {}}}
        spec:
          scaleTargetRef: {kind: Deployment, name: d, apiVersion: apps/v1}
          minReplicas: 1
          maxReplicas: 5
          targetCPUUtilizationPercentage: 50
        status: {currentReplicas: 0, desiredReplicas: 0}
  - op: apply
    manager: b
    input:
      apiVersion: autoscaling/v2
      kind: HorizontalPodAutoscaler
      metadata: {name: x}
      spec:
        maxReplicas: 5
        scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: d}
        metrics:
        - type: Resource
          resource: {name: cpu, target: {type: Utilization, averageUtilization: 60}}
    expect:
      conflicts: [{field: .spec.targetCPUUtilizationPercentage, message: conflict with "a"}]
      message: 'Apply failed with 1 conflict: conflict with "a": .spec.targetCPUUtilizationPercentage'
  - op: apply
    manager: b
    input:
      apiVersion: autoscaling/v2
      kind: HorizontalPodAutoscaler
      metadata: {name: x}
      spec:
        maxReplicas: 5
        scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: d}
        metrics:
        - type: Resource
          resource: {name: cpu, target: {type: Utilization, averageUtilization: 50}}
        minReplicas: 2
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
            apiVersion: autoscaling/v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:maxReplicas': {}, 'f:scaleTargetRef': {}, 'f:targetCPUUtilizationPercentage': {}}}
          - manager: b
            operation: Apply
            apiVersion: autoscaling/v2
            time: "2025-01-01T00:00:03Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:maxReplicas: {}
                f:metrics: {}
                f:minReplicas: {}
                f:scaleTargetRef: {'f:apiVersion': {}, 'f:kind': {}, 'f:name': {}}
        spec:
          scaleTargetRef: {kind: Deployment, name: d, apiVersion: apps/v1}
          minReplicas: 2
          maxReplicas: 5
          metrics:
          - type: Resource
            resource: {name: cpu, target: {type: Utilization, averageUtilization: 50}}
        status: {desiredReplicas: 0, currentMetrics: null}
  - op: apply
    manager: a
    input:
      apiVersion: autoscaling/v1
      kind: HorizontalPodAutoscaler
      metadata: {name: x}
      spec:
        maxReplicas: 5
        scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: d}
        targetCPUUtilizationPercentage: 70
    expect:
      conflicts: [{field: .spec.metrics, message: conflict with "b"}]
      message: 'Apply failed with 1 conflict: conflict with "b": .spec.metrics'
  - op: apply
    manager: a
    input:
      apiVersion: autoscaling/v1
      kind: HorizontalPodAutoscaler
      metadata: {name: x}
      spec: {maxReplicas: 5, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: d}}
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
          - manager: b
            operation: Apply
            apiVersion: autoscaling/v2
            time: "2025-01-01T00:00:03Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:maxReplicas: {}
                f:metrics: {}
                f:minReplicas: {}
                f:scaleTargetRef: {'f:apiVersion': {}, 'f:kind': {}, 'f:name': {}}
        spec:
          scaleTargetRef: {kind: Deployment, name: d, apiVersion: apps/v1}
          minReplicas: 2
          maxReplicas: 5
          targetCPUUtilizationPercentage: 50
        status: {currentReplicas: 0, desiredReplicas: 0}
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
        - type: Resource
          resource: {name: cpu, target: {type: Utilization, averageUtilization: 60}}
    force: true
    expect:
      changed: true
      object:
        kind: HorizontalPodAutoscaler
        apiVersion: autoscaling/v2
        metadata:
          name: x
          namespace: default
          managedFields:
          - manager: b
            operation: Apply
            apiVersion: autoscaling/v2
            time: "2025-01-01T00:00:03Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:maxReplicas: {}
                f:minReplicas: {}
                f:scaleTargetRef: {'f:apiVersion': {}, 'f:kind': {}, 'f:name': {}}
          - manager: a
            operation: Apply
            apiVersion: autoscaling/v2
            time: "2025-01-01T00:00:06Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:spec: {'f:maxReplicas': {}, 'f:metrics': {}, 'f:scaleTargetRef': {'f:apiVersion': {}, 'f:kind': {}, 'f:name': {}}}
        spec:
          scaleTargetRef: {kind: Deployment, name: d, apiVersion: apps/v1}
          minReplicas: 2
          maxReplicas: 5
          metrics:
          - type: Resource
            resource: {name: cpu, target: {type: Utilization, averageUtilization: 60}}
        status: {desiredReplicas: 0, currentMetrics: null}
