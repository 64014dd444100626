- {apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, spec: {scaleTargetRef: {}, maxReplicas: 0}}
- {apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, spec: {scaleTargetRef: {kind: Deployment, name: a}, maxReplicas: 1}}
- {apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, spec: {scaleTargetRef: {apiVersion: a/b/c, kind: Deployment, name: a}, maxReplicas: 1}}
- {apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, spec: {scaleTargetRef: {kind: ReplicationController, name: a}, maxReplicas: 1}}
- [{apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: a}, maxReplicas: 2}},
   {spec: {minReplicas: 0}}, {spec: {minReplicas: 3}}, {spec: {scaleTargetRef: {kind: a/b, name: ..}}}, {spec: {scaleTargetRef: {apiVersion: v1}}},
   {spec: {metrics: [{type: ""}]}}, {spec: {metrics: [{type: Other}]}}, {spec: {metrics: [{type: Pods}]}},
   {spec: {metrics: [{type: Pods, resource: {name: cpu, target: {type: Utilization, averageUtilization: 1}}}]}},
   {spec: {metrics: [{type: Pods, pods: {metric: {name: a}, target: {type: Value, averageValue: "1"}}, external: {}, object: {}}]}},
   {spec: {metrics: [{type: Resource, resource: {}}]}},
   {spec: {metrics: [{type: Resource, resource: {name: a b, target: {type: Value, averageUtilization: 1}}}]}},
   {spec: {metrics: [{type: Resource, resource: {name: cpu, target: {type: Other, averageUtilization: 0, averageValue: "0", value: "-1"}}}]}},
   {spec: {metrics: [{type: ContainerResource, containerResource: {}}]}},
   {spec: {metrics: [{type: ContainerResource, containerResource: {name: gpu, container: A, target: {type: Value, averageUtilization: 1, averageValue: "1"}}}]}},
   {spec: {metrics: [{type: Pods, pods: {metric: {name: a/b}, target: {type: Value, value: "1"}}}]}},
   {spec: {metrics: [{type: Pods, pods: {metric: {name: a, selector: {matchLabels: {a b: c}}}, target: {type: Value, averageValue: "1"}}}]}},
   {spec: {metrics: [{type: Object, object: {}}]}},
   {spec: {metrics: [{type: Object, object: {describedObject: {kind: A, name: a}, metric: {name: a}, target: {type: Value, value: "1", averageValue: "1"}}}]}},
   {spec: {metrics: [{type: Object, object: {describedObject: {apiVersion: a/b/c, kind: A, name: a}, metric: {name: a}, target: {type: Value, value: "1"}}}]}},
   {spec: {metrics: [{type: External, external: {}}]}},
   {spec: {metrics: [{type: External, external: {metric: {name: a}, target: {type: Value, value: "1", averageValue: "1"}}}]}},
   {spec: {behavior: {scaleUp: {stabilizationWindowSeconds: 3601, selectPolicy: Most}, scaleDown: {stabilizationWindowSeconds: -1}}}},
   {spec: {behavior: {scaleUp: {policies: []}}}}, {spec: {behavior: {scaleUp: {policies: [{}]}}}},
   {spec: {behavior: {scaleDown: {policies: [{type: Pods, value: 1, periodSeconds: 1801}]}}}},
   {spec: {behavior: {scaleDown: {stabilizationWindowSeconds: 3600, tolerance: "-1", policies: [{type: Percent, value: 200, periodSeconds: 1800}]}}}},
   {_status: true, status: {currentReplicas: -1, desiredReplicas: -1}}, {_status: true, status: {desiredReplicas: 9, conditions: [{type: a b, status: x}]}}]
- [{apiVersion: autoscaling/v1, kind: HorizontalPodAutoscaler, spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: a}, maxReplicas: 2}},
   {spec: {minReplicas: 3}}, {spec: {targetCPUUtilizationPercentage: 0}}, {spec: {targetCPUUtilizationPercentage: 200}},
   {metadata: {annotations: {autoscaling.alpha.kubernetes.io/metrics: '[{"type":"Pods"}]'}}},
   {metadata: {annotations: {autoscaling.alpha.kubernetes.io/metrics: '[{"type":"Pods","pods":{"metricName":"a","targetAverageValue":"1"}}]'}}, spec: {targetCPUUtilizationPercentage: -1}},
   {metadata: {annotations: {autoscaling.alpha.kubernetes.io/metrics: '[{"type":"Object","object":{"target":{"kind":"A","name":"a"},"metricName":"a","averageValue":"1"}}]'}}},
   {metadata: {annotations: {autoscaling.alpha.kubernetes.io/behavior: '{"ScaleUp":{"StabilizationWindowSeconds":-1}}'}}},
   {_status: true, status: {currentReplicas: -1, desiredReplicas: 0}}]
