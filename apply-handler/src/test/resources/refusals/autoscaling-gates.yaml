- [{apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: a}, maxReplicas: 2}},
   {spec: {minReplicas: 0}}, {spec: {minReplicas: -1}},
   {spec: {minReplicas: 0, metrics: [{type: External, external: {metric: {name: a}, target: {type: Value, value: "1"}}}]}},
   {spec: {behavior: {scaleUp: {tolerance: "-1"}}}}, {spec: {behavior: {scaleUp: {tolerance: "0"}}}}]
