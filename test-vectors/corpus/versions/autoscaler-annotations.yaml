formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: autoscaler-annotations
  about: Version 1 shows what it has no field for in annotations.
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
        - type: Pods
          pods:
            metric: {name: m, selector: {matchLabels: {b: c}}}
            target: {type: AverageValue, averageValue: "1"}
        - type: Object
          object:
            metric: {name: m, selector: {matchLabels: {b: c}}}
            target: {type: Value, value: "2"}
            describedObject: {apiVersion: v1, kind: Service, name: s}
        - type: External
          external:
            metric: {name: m, selector: {matchLabels: {b: c}}}
            target: {type: AverageValue, averageValue: "1"}
        - type: ContainerResource
          containerResource: {name: cpu, container: c, target: {type: AverageValue, averageValue: "1"}}
        - {type: Resource, resource: {name: memory, target: {type: AverageValue, averageValue: "1"}}}
        - type: Resource
          resource: {name: cpu, target: {type: Utilization, averageUtilization: 50}}
        behavior: {scaleDown: {selectPolicy: Min}}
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
              f:spec:
                f:behavior: {'f:scaleDown': {'f:selectPolicy': {}}}
                f:maxReplicas: {}
                f:metrics: {}
                f:scaleTargetRef: {'f:apiVersion': {}, 'f:kind': {}, 'f:name': {}}
        spec:
          scaleTargetRef: {kind: Deployment, name: d, apiVersion: apps/v1}
          minReplicas: 1
          maxReplicas: 5
          metrics:
          - type: Pods
            pods:
              metric: {name: m, selector: {matchLabels: {b: c}}}
              target: {type: AverageValue, averageValue: "1"}
          - type: Object
            object:
              describedObject: {kind: Service, name: s, apiVersion: v1}
              target: {type: Value, value: "2"}
              metric: {name: m, selector: {matchLabels: {b: c}}}
          - type: External
            external:
              metric: {name: m, selector: {matchLabels: {b: c}}}
              target: {type: AverageValue, averageValue: "1"}
          - type: ContainerResource
            containerResource: {name: cpu, target: {type: AverageValue, averageValue: "1"}, container: c}
          - {type: Resource, resource: {name: memory, target: {type: AverageValue, averageValue: "1"}}}
          - type: Resource
            resource: {name: cpu, target: {type: Utilization, averageUtilization: 50}}
          behavior:
            scaleUp:
              stabilizationWindowSeconds: 0
              selectPolicy: Max
              policies: [{type: Pods, value: 4, periodSeconds: 15}, {type: Percent, value: 100, periodSeconds: 15}]
            scaleDown: {selectPolicy: Min, policies: [{type: Percent, value: 100, periodSeconds: 15}]}
        status: {desiredReplicas: 0, currentMetrics: null}
  - op: apply
    manager: ctl
    input:
      apiVersion: autoscaling/v2
      kind: HorizontalPodAutoscaler
      metadata: {name: x}
      status:
        desiredReplicas: 1
        conditions:
        - type: AbleToScale
          status: "True"
          reason: R
          message: m
          lastTransitionTime: "2025-01-01T00:00:00Z"
        currentMetrics:
        - {type: Resource, resource: {name: cpu, current: {averageUtilization: 5, averageValue: 1m}}}
    subresource: status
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
              f:spec:
                f:behavior: {'f:scaleDown': {'f:selectPolicy': {}}}
                f:maxReplicas: {}
                f:metrics: {}
                f:scaleTargetRef: {'f:apiVersion': {}, 'f:kind': {}, 'f:name': {}}
          - manager: ctl
            operation: Apply
            apiVersion: autoscaling/v2
            time: "2025-01-01T00:00:02Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:status:
                f:conditions:
                  k:{"type":"AbleToScale"}: {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}
                f:currentMetrics: {}
                f:desiredReplicas: {}
            subresource: status
        spec:
          scaleTargetRef: {kind: Deployment, name: d, apiVersion: apps/v1}
          minReplicas: 1
          maxReplicas: 5
          metrics:
          - type: Pods
            pods:
              metric: {name: m, selector: {matchLabels: {b: c}}}
              target: {type: AverageValue, averageValue: "1"}
          - type: Object
            object:
              describedObject: {kind: Service, name: s, apiVersion: v1}
              target: {type: Value, value: "2"}
              metric: {name: m, selector: {matchLabels: {b: c}}}
          - type: External
            external:
              metric: {name: m, selector: {matchLabels: {b: c}}}
              target: {type: AverageValue, averageValue: "1"}
          - type: ContainerResource
            containerResource: {name: cpu, target: {type: AverageValue, averageValue: "1"}, container: c}
          - {type: Resource, resource: {name: memory, target: {type: AverageValue, averageValue: "1"}}}
          - type: Resource
            resource: {name: cpu, target: {type: Utilization, averageUtilization: 50}}
          behavior:
            scaleUp:
              stabilizationWindowSeconds: 0
              selectPolicy: Max
              policies: [{type: Pods, value: 4, periodSeconds: 15}, {type: Percent, value: 100, periodSeconds: 15}]
            scaleDown: {selectPolicy: Min, policies: [{type: Percent, value: 100, periodSeconds: 15}]}
        status:
          desiredReplicas: 1
          currentMetrics:
          - {type: Resource, resource: {name: cpu, current: {averageValue: 1m, averageUtilization: 5}}}
          conditions:
          - type: AbleToScale
            status: "True"
            lastTransitionTime: "2025-01-01T00:00:00Z"
            reason: R
            message: m
  - op: merge-patch
    manager: u
    input: {spec: {minReplicas: 2}}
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
            autoscaling.alpha.kubernetes.io/behavior: '{"ScaleUp":{"StabilizationWindowSeconds":0,"SelectPolicy":"Max","Policies":[{"Type":"Pods","Value":4,"PeriodSeconds":15},{"Type":"Percent","Value":100,"PeriodSeconds":15}],"Tolerance":null},"ScaleDown":{"StabilizationWindowSeconds":null,"SelectPolicy":"Min","Policies":[{"Type":"Percent","Value":100,"PeriodSeconds":15}],"Tolerance":null}}'
            autoscaling.alpha.kubernetes.io/conditions: '[{"type":"AbleToScale","status":"True","lastTransitionTime":"2025-01-01T00:00:00Z","reason":"R","message":"m"}]'
            autoscaling.alpha.kubernetes.io/current-metrics: '[{"type":"Resource","resource":{"name":"cpu","currentAverageUtilization":5,"currentAverageValue":"1m"}}]'
            autoscaling.alpha.kubernetes.io/metrics: '[{"type":"Pods","pods":{"metricName":"m","targetAverageValue":"1","selector":{"matchLabels":{"b":"c"}}}},{"type":"Object","object":{"target":{"kind":"Service","name":"s","apiVersion":"v1"},"metricName":"m","targetValue":"2","selector":{"matchLabels":{"b":"c"}}}},{"type":"External","external":{"metricName":"m","metricSelector":{"matchLabels":{"b":"c"}},"targetAverageValue":"1"}},{"type":"ContainerResource","containerResource":{"name":"cpu","targetAverageValue":"1","container":"c"}},{"type":"Resource","resource":{"name":"memory","targetAverageValue":"1"}}]'
          managedFields:
          - manager: a
            operation: Apply
            apiVersion: autoscaling/v2
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:behavior: {'f:scaleDown': {'f:selectPolicy': {}}}
                f:maxReplicas: {}
                f:metrics: {}
                f:scaleTargetRef: {'f:apiVersion': {}, 'f:kind': {}, 'f:name': {}}
          - manager: ctl
            operation: Apply
            apiVersion: autoscaling/v2
            time: "2025-01-01T00:00:02Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:status:
                f:conditions:
                  k:{"type":"AbleToScale"}: {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}
                f:currentMetrics: {}
                f:desiredReplicas: {}
            subresource: status
          - manager: u
            operation: Update
            apiVersion: autoscaling/v1
            time: "2025-01-01T00:00:03Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:minReplicas': {}}}
        spec:
          scaleTargetRef: {kind: Deployment, name: d, apiVersion: apps/v1}
          minReplicas: 2
          maxReplicas: 5
          targetCPUUtilizationPercentage: 50
        status: {currentReplicas: 0, desiredReplicas: 1, currentCPUUtilizationPercentage: 5}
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
        - type: Pods
          pods:
            metric: {name: m, selector: {matchLabels: {b: c}}}
            target: {type: AverageValue, averageValue: "1"}
        - type: Object
          object:
            metric: {name: m, selector: {matchLabels: {b: c}}}
            target: {type: Value, value: "2"}
            describedObject: {apiVersion: v1, kind: Service, name: s}
        - type: External
          external:
            metric: {name: m, selector: {matchLabels: {b: c}}}
            target: {type: AverageValue, averageValue: "1"}
        - type: ContainerResource
          containerResource: {name: cpu, container: c, target: {type: AverageValue, averageValue: "1"}}
        - {type: Resource, resource: {name: memory, target: {type: AverageValue, averageValue: "1"}}}
        - type: Resource
          resource: {name: cpu, target: {type: Utilization, averageUtilization: 50}}
    expect:
      changed: true
      object:
        kind: HorizontalPodAutoscaler
        apiVersion: autoscaling/v2
        metadata:
          name: x
          namespace: default
          managedFields:
          - manager: ctl
            operation: Apply
            apiVersion: autoscaling/v2
            time: "2025-01-01T00:00:02Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:status:
                f:conditions:
                  k:{"type":"AbleToScale"}: {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}
                f:currentMetrics: {}
                f:desiredReplicas: {}
            subresource: status
          - manager: a
            operation: Apply
            apiVersion: autoscaling/v2
            time: "2025-01-01T00:00:04Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:spec: {'f:maxReplicas': {}, 'f:metrics': {}, 'f:scaleTargetRef': {'f:apiVersion': {}, 'f:kind': {}, 'f:name': {}}}
          - manager: u
            operation: Update
            apiVersion: autoscaling/v1
            time: "2025-01-01T00:00:03Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:minReplicas': {}}}
        spec:
          scaleTargetRef: {kind: Deployment, name: d, apiVersion: apps/v1}
          minReplicas: 2
          maxReplicas: 5
          metrics:
          - type: Pods
            pods:
              metric: {name: m, selector: {matchLabels: {b: c}}}
              target: {type: AverageValue, averageValue: "1"}
          - type: Object
            object:
              describedObject: {kind: Service, name: s, apiVersion: v1}
              target: {type: Value, value: "2"}
              metric: {name: m, selector: {matchLabels: {b: c}}}
          - type: External
            external:
              metric: {name: m, selector: {matchLabels: {b: c}}}
              target: {type: AverageValue, averageValue: "1"}
          - type: ContainerResource
            containerResource: {name: cpu, target: {type: AverageValue, averageValue: "1"}, container: c}
          - {type: Resource, resource: {name: memory, target: {type: AverageValue, averageValue: "1"}}}
          - type: Resource
            resource: {name: cpu, target: {type: Utilization, averageUtilization: 50}}
        status:
          desiredReplicas: 1
          currentMetrics:
          - {type: Resource, resource: {name: cpu, current: {averageValue: 1m, averageUtilization: 5}}}
          conditions:
          - type: AbleToScale
            status: "True"
            lastTransitionTime: "2025-01-01T00:00:00Z"
            reason: R
            message: m
  - op: apply
    manager: b
    input:
      apiVersion: autoscaling/v1
      kind: HorizontalPodAutoscaler
      metadata: {name: x, labels: {a: b}}
      spec: {maxReplicas: 5, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: d}}
    expect:
      changed: true
      object:
        kind: HorizontalPodAutoscaler
        apiVersion: autoscaling/v1
        metadata:
          name: x
          namespace: default
          labels: {a: b}
          annotations:
            autoscaling.alpha.kubernetes.io/conditions: '[{"type":"AbleToScale","status":"True","lastTransitionTime":"2025-01-01T00:00:00Z","reason":"R","message":"m"}]'
            autoscaling.alpha.kubernetes.io/current-metrics: '[{"type":"Resource","resource":{"name":"cpu","currentAverageUtilization":5,"currentAverageValue":"1m"}}]'
            autoscaling.alpha.kubernetes.io/metrics: '[{"type":"Pods","pods":{"metricName":"m","targetAverageValue":"1","selector":{"matchLabels":{"b":"c"}}}},{"type":"Object","object":{"target":{"kind":"Service","name":"s","apiVersion":"v1"},"metricName":"m","targetValue":"2","selector":{"matchLabels":{"b":"c"}}}},{"type":"External","external":{"metricName":"m","metricSelector":{"matchLabels":{"b":"c"}},"targetAverageValue":"1"}},{"type":"ContainerResource","containerResource":{"name":"cpu","targetAverageValue":"1","container":"c"}},{"type":"Resource","resource":{"name":"memory","targetAverageValue":"1"}}]'
          managedFields:
          - manager: ctl
            operation: Apply
            apiVersion: autoscaling/v2
            time: "2025-01-01T00:00:02Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:status:
                f:conditions:
                  k:{"type":"AbleToScale"}: {.: {}, 'f:lastTransitionTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}
                f:currentMetrics: {}
                f:desiredReplicas: {}
            subresource: status
          - manager: a
            operation: Apply
            apiVersion: autoscaling/v2
            time: "2025-01-01T00:00:04Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:spec: {'f:maxReplicas': {}, 'f:metrics': {}, 'f:scaleTargetRef': {'f:apiVersion': {}, 'f:kind': {}, 'f:name': {}}}
          - manager: b
            operation: Apply
            apiVersion: autoscaling/v1
            time: "2025-01-01T00:00:05Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:metadata': {'f:labels': {'f:a': {}}}, 'f:spec': {'f:maxReplicas': {}, 'f:scaleTargetRef': {}}}
          - manager: u
            operation: Update
            apiVersion: autoscaling/v1
            time: "2025-01-01T00:00:03Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:minReplicas': {}}}
        spec:
          scaleTargetRef: {kind: Deployment, name: d, apiVersion: apps/v1}
          minReplicas: 2
          maxReplicas: 5
          targetCPUUtilizationPercentage: 50
        status: {currentReplicas: 0, desiredReplicas: 1, currentCPUUtilizationPercentage: 5}
