# PodDisruptionBudget
- [{apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: "A:b"}, spec: {}},
   {spec: {minAvailable: 0, maxUnavailable: 0}}, {spec: {minAvailable: -1}}, {spec: {minAvailable: "1"}}, {spec: {maxUnavailable: 101%}},
   {spec: {maxUnavailable: 0100%}}, {spec: {maxUnavailable: 99999999999999999999%}}, {spec: {minAvailable: ""}}, {spec: {minAvailable: 200}}, {spec: {unhealthyPodEvictionPolicy: Never}},
   {spec: {selector: {matchExpressions: [{key: a, operator: In, values: [a b]}]}}},
   {_status: true, status: {currentHealthy: -1, desiredHealthy: -1, disruptionsAllowed: -1, expectedPods: -1}},
   {_status: true, status: {observedGeneration: -1}}, {_status: true, status: {conditions: [{type: a b, status: x}]}}]
# Lease
- {apiVersion: coordination.k8s.io/v1, kind: Lease, metadata: {name: A}}
- [{apiVersion: coordination.k8s.io/v1, kind: Lease, spec: {leaseDurationSeconds: 1, leaseTransitions: 0}},
   {spec: {leaseDurationSeconds: 0}}, {spec: {leaseTransitions: -1}}, {spec: {strategy: x, preferredHolder: a}}]
# PriorityClass
- {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, value: 1000000000}
- {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, value: 1000000001}
- {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: system-mine}, value: 1}
- {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: system-node-critical}, value: 1}
- {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: A}, value: 1}
- {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, value: -1, preemptionPolicy: Always}
- {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, value: -1, preemptionPolicy: ""}
