# ConfigMap
- {apiVersion: v1, kind: ConfigMap, data: {a b: x, ..a: x, .a: x}, binaryData: {a/b: eA==}}
- {apiVersion: v1, kind: ConfigMap, data: {a: x}, binaryData: {a: eA==}}
- [{apiVersion: v1, kind: ConfigMap, immutable: true, data: {capacity: "1000"}, binaryData: {b: eA==}},
   {data: {capacity: 1k}}, {binaryData: {b: eQ==}}, {immutable: false}, {metadata: {labels: {a: b}}}]
- [{apiVersion: v1, kind: ConfigMap, immutable: false, data: {a: x}}, {immutable: true, data: {a: z}}]
# Secret
- {apiVersion: v1, kind: Secret, stringData: {a b: x}}
- {apiVersion: v1, kind: Secret, type: kubernetes.io/service-account-token}
- {apiVersion: v1, kind: Secret, type: kubernetes.io/service-account-token, metadata: {annotations: {kubernetes.io/service-account.name: a}}}
- {apiVersion: v1, kind: Secret, type: kubernetes.io/dockercfg}
- [{apiVersion: v1, kind: Secret, type: kubernetes.io/dockerconfigjson, stringData: {.dockerconfigjson: "{}"}},
   {stringData: {.dockerconfigjson: ""}}, {stringData: {.dockerconfigjson: "[]"}}, {stringData: {.dockerconfigjson: "null"}},
   {stringData: {.dockerconfigjson: "{} x"}}, {stringData: {.dockerconfigjson: "{a: 1}"}}, {stringData: {.dockerconfigjson: ' {"a": 1, "a": 2} '}}]
- {apiVersion: v1, kind: Secret, type: kubernetes.io/basic-auth}
- {apiVersion: v1, kind: Secret, type: kubernetes.io/basic-auth, data: {password: ""}}
- {apiVersion: v1, kind: Secret, type: kubernetes.io/ssh-auth, data: {ssh-privatekey: ""}}
- {apiVersion: v1, kind: Secret, type: kubernetes.io/tls}
- {apiVersion: v1, kind: Secret, type: kubernetes.io/tls, data: {tls.crt: "", tls.key: ""}}
- {apiVersion: v1, kind: Secret, type: bootstrap.kubernetes.io/token}
- [{apiVersion: v1, kind: Secret, immutable: true, data: {a: eA==}}, {type: other}, {stringData: {a: z}}, {stringData: {a: x}}, {immutable: false}]
# ServiceAccount
- {apiVersion: v1, kind: ServiceAccount, metadata: {name: A}}
- {apiVersion: v1, kind: ServiceAccount, secrets: [{name: A_, kind: x}], imagePullSecrets: [{name: ""}]}
# Namespace
- {apiVersion: v1, kind: Namespace, metadata: {name: a.b}}
- {apiVersion: v1, kind: Namespace, spec: {finalizers: [bare]}}
- {apiVersion: v1, kind: Namespace, spec: {finalizers: [a b/c]}}
- {apiVersion: v1, kind: Namespace, spec: {finalizers: [example.com/a, orphan]}, status: {phase: Terminating}}
- {apiVersion: v1, kind: Namespace, metadata: {labels: {pod-security.kubernetes.io/enforce: strict}}}
- {apiVersion: v1, kind: Namespace, metadata: {labels: {pod-security.kubernetes.io/warn: ""}}}
- {apiVersion: v1, kind: Namespace, metadata: {labels: {pod-security.kubernetes.io/audit-version: "1.30"}}}
- {apiVersion: v1, kind: Namespace, metadata: {labels: {pod-security.kubernetes.io/warn-version: v1.030}}}
- {apiVersion: v1, kind: Namespace, metadata: {labels: {pod-security.kubernetes.io/warn-version: v2.0}}}
- {apiVersion: v1, kind: Namespace, metadata: {labels: {pod-security.kubernetes.io/other: x, pod-security.kubernetes.io/warn-version: v1.99}}}
- [{apiVersion: v1, kind: Namespace, metadata: {labels: {pod-security.kubernetes.io/warn: baseline, pod-security.kubernetes.io/warn-version: latest}}},
   {metadata: {labels: {pod-security.kubernetes.io/warn: Baseline}}}, {spec: {finalizers: [bare]}},
   {_status: true, status: {phase: Terminating}}, {_status: true, status: {phase: Active, conditions: [{type: a b, status: x}]}}]
# ResourceQuota
- [{apiVersion: v1, kind: ResourceQuota, spec: {hard: {pods: "1", count/jobs.batch: "2", requests.hugepages-2Mi: 1Gi, requests.example.com/gpu: 500m}}},
   {spec: {hard: {gpu: "1"}}}, {spec: {hard: {cpu: "-1"}}}, {spec: {hard: {pods: 500m}}}, {spec: {hard: {count/jobs.batch: 500m}}},
   {spec: {hard: {storage: 1Gi, hugepages-1Gi: 1Gi, limits.ephemeral-storage: 1Gi}}}, {spec: {hard: {limits.hugepages-2Mi: 1Gi}}},
   {spec: {hard: {pods: 999999u}}},
   {_status: true, status: {hard: {gpu: "1"}}}, {_status: true, status: {used: {pods: "-1"}}}, {_status: true, status: {used: {pods: "3"}}}]
- {apiVersion: v1, kind: ResourceQuota, spec: {scopes: [Other]}}
- {apiVersion: v1, kind: ResourceQuota, spec: {scopes: [BestEffort, NotBestEffort]}}
- {apiVersion: v1, kind: ResourceQuota, spec: {scopes: [Terminating, NotTerminating]}}
- {apiVersion: v1, kind: ResourceQuota, spec: {scopes: [BestEffort], hard: {cpu: "1"}}}
- {apiVersion: v1, kind: ResourceQuota, spec: {scopes: [BestEffort], hard: {pods: "1", count/pods: "1", storage: "1"}}}
- {apiVersion: v1, kind: ResourceQuota, spec: {scopes: [PriorityClass], hard: {requests.ephemeral-storage: "1"}}}
- {apiVersion: v1, kind: ResourceQuota, spec: {scopes: [NotTerminating], hard: {hugepages-2Mi: "1"}}}
- {apiVersion: v1, kind: ResourceQuota, spec: {scopes: [CrossNamespacePodAffinity], hard: {pods: "1", limits.memory: "1", requests.cpu: "1"}}}
- {apiVersion: v1, kind: ResourceQuota, spec: {scopes: [VolumeAttributesClass], hard: {pods: "1"}}}
- {apiVersion: v1, kind: ResourceQuota, spec: {scopes: [VolumeAttributesClass], hard: {persistentvolumeclaims: "1", requests.storage: "1"}}}
- [{apiVersion: v1, kind: ResourceQuota, spec: {scopes: [Terminating, BestEffort]}},
   {spec: {scopes: [BestEffort, Terminating, BestEffort]}}, {spec: {scopes: [BestEffort]}},
   {spec: {scopeSelector: {matchExpressions: [{scopeName: NotBestEffort, operator: Exists}]}}}]
- [{apiVersion: v1, kind: ResourceQuota, spec: {hard: {cpu: "1"}}},
   {spec: {scopeSelector: {matchExpressions: [{scopeName: Other, operator: Exists}]}}},
   {spec: {scopeSelector: {matchExpressions: [{scopeName: BestEffort, operator: Exists}]}}},
   {spec: {scopeSelector: {matchExpressions: [{scopeName: Terminating, operator: DoesNotExist}]}}},
   {spec: {scopeSelector: {matchExpressions: [{scopeName: Terminating, operator: Exists}, {scopeName: NotTerminating, operator: Exists}]}}},
   {spec: {scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: In}]}}},
   {spec: {scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: Exists, values: [a]}]}}},
   {spec: {scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: Is}]}}},
   {spec: {scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: NotIn, values: [a b]}]}}}]
# LimitRange
- [{apiVersion: v1, kind: LimitRange, spec: {limits: [{type: example.com/a, max: {pods: 500m, cpu: "-1"}}]}},
   {spec: {limits: [{type: Node}]}}, {spec: {limits: [{type: ""}]}}, {spec: {limits: [{type: Pod}, {type: Pod}]}},
   {spec: {limits: [{type: Pod, max: {storage: "1"}}]}}, {spec: {limits: [{type: example.com/a, min: {gpu: "1"}}]}},
   {spec: {limits: [{type: Pod, default: {cpu: "1"}, defaultRequest: {cpu: "1"}}]}},
   {spec: {limits: [{type: PersistentVolumeClaim, max: {cpu: "1"}}]}}, {spec: {limits: [{type: PersistentVolumeClaim, min: {storage: "1"}}]}},
   {spec: {limits: [{type: Pod, min: {cpu: "2"}, max: {cpu: "1"}}]}},
   {spec: {limits: [{type: Container, min: {cpu: "2"}, default: {cpu: "1"}}]}},
   {spec: {limits: [{type: Container, max: {cpu: "1"}, default: {cpu: "2"}}]}},
   {spec: {limits: [{type: Container, default: {cpu: "1"}, defaultRequest: {cpu: "2"}}]}},
   {spec: {limits: [{type: Container, maxLimitRequestRatio: {cpu: 500m}}]}},
   {spec: {limits: [{type: Pod, min: {cpu: "1"}, max: {cpu: "2"}, maxLimitRequestRatio: {cpu: "3"}}]}},
   {spec: {limits: [{type: Pod, min: {cpu: 100m}, max: {cpu: 300m}, maxLimitRequestRatio: {cpu: "3"}}]}},
   {spec: {limits: [{type: Pod, min: {cpu: "0"}, max: {cpu: "2"}, maxLimitRequestRatio: {cpu: "3"}}]}},
   {spec: {limits: [{type: Container, default: {example.com/gpu: "2"}, defaultRequest: {example.com/gpu: "1"}}]}},
   {spec: {limits: [{type: Container, default: {hugepages-2Mi: 4Mi}, defaultRequest: {hugepages-2Mi: 2Mi}}]}}]
