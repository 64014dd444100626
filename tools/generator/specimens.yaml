# Valid objects of every stored built-in kind, for `tools/generate mistakes` to spoil. One of `pods` stands in for $pod and $once.
pods:
- containers:
  - {name: web, image: "web:1", imagePullPolicy: IfNotPresent, terminationMessagePolicy: File,
     ports: [{name: http, containerPort: 8080, protocol: TCP}, {name: dns, containerPort: 53, hostPort: 5353, protocol: UDP}],
     readinessProbe: {httpGet: {path: /ready, port: http, scheme: HTTP, httpHeaders: [{name: X-Probe, value: "1"}]}, periodSeconds: 5},
     livenessProbe: {tcpSocket: {port: 8080}, successThreshold: 1, failureThreshold: 3, terminationGracePeriodSeconds: 5},
     startupProbe: {grpc: {port: 9090}, timeoutSeconds: 2},
     lifecycle: {preStop: {sleep: {seconds: 5}}, postStart: {exec: {command: [warm]}}}}
  terminationGracePeriodSeconds: 20
- initContainers: [{name: setup, image: "setup:1"}, {name: proxy, image: "proxy:1", restartPolicy: Always}]
  containers:
  - {name: app, image: "app:2", resizePolicy: [{resourceName: cpu, restartPolicy: NotRequired}],
     resources: {requests: {cpu: 100m, memory: 64Mi, example.com/gpu: 1}, limits: {cpu: "1", memory: 128Mi, example.com/gpu: 1}, claims: [{name: gpu}]},
     envFrom: [{prefix: CFG_, configMapRef: {name: settings}}, {secretRef: {name: keys, optional: true}}],
     env: [{name: MODE, value: fast}, {name: POD, valueFrom: {fieldRef: {fieldPath: metadata.name}}},
           {name: CPUS, valueFrom: {resourceFieldRef: {resource: limits.cpu, divisor: 1m}}},
           {name: KEY, valueFrom: {secretKeyRef: {name: keys, key: api.key}}}]}
  resourceClaims: [{name: gpu, resourceClaimTemplateName: one-gpu}]
  serviceAccountName: app
  imagePullSecrets: [{name: registry}]
- containers:
  - {name: db, image: "db:3", volumeDevices: [{name: raw, devicePath: /dev/raw}],
     volumeMounts: [{name: conf, mountPath: /etc/db, subPath: db.conf, readOnly: true, recursiveReadOnly: Enabled},
                    {name: tmp, mountPath: /tmp, mountPropagation: HostToContainer}, {name: all, mountPath: /run/all}]}
  volumes:
  - {name: conf, configMap: {name: db, defaultMode: 420, items: [{key: db.conf, path: db.conf, mode: 256}]}}
  - {name: tmp, emptyDir: {medium: Memory, sizeLimit: 1Gi}}
  - {name: raw, persistentVolumeClaim: {claimName: raw}}
  - {name: all, projected: {sources: [{secret: {name: tls, items: [{key: tls.crt, path: cert}]}},
      {serviceAccountToken: {path: token, expirationSeconds: 3600}}, {downwardAPI: {items: [{path: labels, fieldRef: {fieldPath: metadata.labels}}]}}]}}
  serviceAccountName: db
- containers: [{name: agent, image: "agent:4", volumeMounts: [{name: logs, mountPath: /logs}]}]
  volumes:
  - {name: logs, hostPath: {path: /var/log, type: Directory}}
  - {name: share, nfs: {server: nas.example.com, path: /export}}
  - {name: vault, csi: {driver: vault.example.com, nodePublishSecretRef: {name: vault}}}
  - {name: scratch, ephemeral: {volumeClaimTemplate: {spec: &claim {accessModes: [ReadWriteOnce], storageClassName: fast, volumeMode: Filesystem, resources: {requests: {storage: 1Gi}}}}}}
  hostNetwork: true
  dnsPolicy: None
  dnsConfig: {nameservers: [10.0.0.10], searches: [svc.example.com], options: [{name: ndots, value: "2"}]}
  hostAliases: [{ip: 10.1.2.3, hostnames: [cache.example.com]}]
  hostname: agent
  subdomain: agents
- containers:
  - {name: api, image: "api:5", securityContext: {allowPrivilegeEscalation: false, runAsUser: 1000, procMount: Default, privileged: false,
      capabilities: {drop: [ALL], add: [NET_BIND_SERVICE]}, appArmorProfile: {type: RuntimeDefault}}}
  securityContext: {runAsNonRoot: true, runAsGroup: 1000, fsGroup: 2000, fsGroupChangePolicy: OnRootMismatch, supplementalGroups: [3000],
    seccompProfile: {type: Localhost, localhostProfile: profiles/api.json}, sysctls: [{name: net.core.somaxconn, value: "1024"}]}
  os: {name: linux}
  shareProcessNamespace: true
  readinessGates: [{conditionType: example.com/registered}]
- containers: [{name: worker, image: "worker:6"}]
  nodeSelector: {disk: ssd}
  tolerations: [{key: dedicated, operator: Equal, value: batch, effect: NoSchedule}, {key: flaky, operator: Exists, effect: NoExecute, tolerationSeconds: 60}]
  topologySpreadConstraints: [{maxSkew: 1, minDomains: 2, topologyKey: zone, whenUnsatisfiable: DoNotSchedule, labelSelector: &selector {matchLabels: {app: shop}}}]
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution: &nodes {nodeSelectorTerms: [{matchExpressions: [{key: zone, operator: In, values: [a, b]}]}]}
      preferredDuringSchedulingIgnoredDuringExecution: [{weight: 10, preference: {matchFields: [{key: metadata.name, operator: NotIn, values: [old]}]}}]
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution: [{weight: 50, podAffinityTerm: {topologyKey: host, namespaces: [shop], labelSelector: &expression {matchExpressions: [{key: tier, operator: Exists}]}}}]

objects:
- {apiVersion: v1, kind: Pod, spec: $pod}
- {apiVersion: v1, kind: PodTemplate, template: &template {metadata: {labels: {app: shop}, annotations: {example.com/note: x}}, spec: $pod}}
- {apiVersion: v1, kind: ReplicationController, spec: {replicas: 2, selector: {app: shop}, template: *template}}
- {apiVersion: apps/v1, kind: ReplicaSet, spec: {replicas: 2, selector: *selector, template: *template}}
- {apiVersion: apps/v1, kind: Deployment, spec: {replicas: 2, minReadySeconds: 5, progressDeadlineSeconds: 60, revisionHistoryLimit: 3, selector: *selector, template: *template,
    strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 0}}}}
- {apiVersion: apps/v1, kind: DaemonSet, spec: {selector: *selector, template: *template, updateStrategy: {type: RollingUpdate, rollingUpdate: {maxUnavailable: 1}}}}
- {apiVersion: apps/v1, kind: StatefulSet, spec: {serviceName: shop, podManagementPolicy: Parallel, ordinals: {start: 1}, selector: *selector, template: *template,
    updateStrategy: {type: RollingUpdate, rollingUpdate: {partition: 1}}, persistentVolumeClaimRetentionPolicy: {whenDeleted: Delete, whenScaled: Retain},
    volumeClaimTemplates: [{metadata: {name: data}, spec: *claim}]}}
- {apiVersion: batch/v1, kind: Job, spec: &job {completions: 3, parallelism: 2, completionMode: Indexed, backoffLimitPerIndex: 1, maxFailedIndexes: 1, ttlSecondsAfterFinished: 60,
    podFailurePolicy: {rules: [{action: FailIndex, onExitCodes: {operator: In, values: [3, 42]}}, {action: Ignore, onPodConditions: [{type: DisruptionTarget, status: "True"}]}]},
    successPolicy: {rules: [{succeededIndexes: "0-1", succeededCount: 1}]}, template: {spec: $once}}}
- {apiVersion: batch/v1, kind: CronJob, spec: {schedule: "*/15 2-4 * * MON", timeZone: Etc/UTC, concurrencyPolicy: Forbid, startingDeadlineSeconds: 30, failedJobsHistoryLimit: 2,
    jobTemplate: {spec: {backoffLimit: 2, activeDeadlineSeconds: 600, template: {spec: $once}}}}}
- {apiVersion: apps/v1, kind: ControllerRevision, revision: 2, data: {size: small}}
- {apiVersion: v1, kind: Service, spec: {selector: {app: shop}, sessionAffinity: ClientIP, sessionAffinityConfig: {clientIP: {timeoutSeconds: 600}}, externalIPs: [192.0.2.7],
    ports: [{name: http, port: 80, targetPort: http, appProtocol: http}, {name: dns, port: 53, targetPort: 5353, protocol: UDP}]}}
- {apiVersion: v1, kind: Service, spec: {type: LoadBalancer, allocateLoadBalancerNodePorts: false, loadBalancerClass: example.com/edge, loadBalancerSourceRanges: [192.0.2.0/24],
    externalTrafficPolicy: Cluster, trafficDistribution: PreferClose, ipFamilyPolicy: SingleStack, ports: [{port: 443}]}}
- {apiVersion: v1, kind: Service, spec: {type: ExternalName, externalName: db.example.com}}
- {apiVersion: v1, kind: Endpoints, subsets: [{addresses: [{ip: 10.1.0.4, hostname: one, nodeName: node-1}], ports: [{name: http, port: 80, protocol: TCP}]}]}
- {apiVersion: discovery.k8s.io/v1, kind: EndpointSlice, addressType: IPv4, ports: [{name: http, port: 80, protocol: TCP}],
    endpoints: [{addresses: [10.1.0.4], hostname: one, nodeName: node-1, conditions: {ready: true}, hints: {forZones: [{name: a}]}}]}
- {apiVersion: v1, kind: ConfigMap, data: {app.conf: "x=1"}, binaryData: {logo.png: AAEC}}
- {apiVersion: v1, kind: Secret, type: kubernetes.io/tls, data: {tls.crt: AAEC, tls.key: AAED}}
- {apiVersion: v1, kind: Secret, type: kubernetes.io/dockerconfigjson, stringData: {.dockerconfigjson: "{}"}}
- {apiVersion: v1, kind: Secret, type: kubernetes.io/basic-auth, stringData: {username: u}}
- {apiVersion: v1, kind: ServiceAccount, automountServiceAccountToken: false, imagePullSecrets: [{name: registry}]}
- {apiVersion: v1, kind: Namespace, metadata: {labels: {pod-security.kubernetes.io/enforce: baseline}}}
- {apiVersion: v1, kind: Node, spec: {podCIDR: 10.2.0.0/24, podCIDRs: [10.2.0.0/24], providerID: "metal://1", taints: [{key: dedicated, value: batch, effect: NoSchedule}]}}
- {apiVersion: v1, kind: ResourceQuota, spec: {hard: {pods: "10", requests.cpu: "4"}, scopes: [NotBestEffort],
    scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: In, values: [high]}]}}}
- {apiVersion: v1, kind: LimitRange, spec: {limits: [{type: Container, min: {cpu: 50m}, max: {cpu: "2"}, default: {cpu: 500m}, defaultRequest: {cpu: 100m}, maxLimitRequestRatio: {cpu: "10"}}]}}
- {apiVersion: v1, kind: PersistentVolumeClaim, spec: {<<: *claim, selector: *selector, dataSource: {apiGroup: snapshot.storage.k8s.io, kind: VolumeSnapshot, name: nightly}}}
- {apiVersion: v1, kind: PersistentVolume, spec: {capacity: {storage: 5Gi}, accessModes: [ReadWriteOnce], persistentVolumeReclaimPolicy: Retain, storageClassName: fast,
    csi: {driver: disk.example.com, volumeHandle: disk-1, nodeStageSecretRef: {name: disk, namespace: storage}}}}
- {apiVersion: v1, kind: PersistentVolume, spec: {capacity: {storage: 5Gi}, accessModes: [ReadWriteOncePod], local: {path: /mnt/a}, nodeAffinity: {required: *nodes}}}
- {apiVersion: v1, kind: Event, involvedObject: {kind: Node, name: node-1, namespace: default}, reason: Started, message: ok, type: Normal, count: 1}
- {apiVersion: events.k8s.io/v1, kind: Event, eventTime: "2024-05-01T10:00:00.000000Z", reportingController: example.com/shop, reportingInstance: shop-1, action: Start, reason: Started, type: Normal,
    regarding: {kind: Pod, name: shop, namespace: default}}
- {apiVersion: autoscaling/v1, kind: HorizontalPodAutoscaler, spec: {minReplicas: 2, maxReplicas: 5, targetCPUUtilizationPercentage: 70, scaleTargetRef: &scaled {apiVersion: apps/v1, kind: Deployment, name: shop}}}
- {apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, spec: {minReplicas: 2, maxReplicas: 5, scaleTargetRef: *scaled,
    metrics: [{type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 70}}}, {type: External, external: {metric: {name: queue}, target: {type: AverageValue, averageValue: "30"}}}],
    behavior: {scaleDown: {stabilizationWindowSeconds: 120, selectPolicy: Min, policies: [{type: Percent, value: 10, periodSeconds: 60}]}}}}
- {apiVersion: policy/v1, kind: PodDisruptionBudget, spec: {minAvailable: 50%, selector: *expression, unhealthyPodEvictionPolicy: AlwaysAllow}}
- {apiVersion: networking.k8s.io/v1, kind: Ingress, spec: {ingressClassName: edge, tls: [{hosts: [shop.example.com], secretName: tls}],
    rules: [{host: "*.example.com", http: {paths: [{path: /cart, pathType: Prefix, backend: {service: {name: shop, port: {number: 80}}}}]}}]}}
- {apiVersion: networking.k8s.io/v1, kind: IngressClass, spec: {controller: example.com/edge, parameters: {apiGroup: example.com, kind: Edge, name: main, scope: Namespace, namespace: edge}}}
- {apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, spec: {podSelector: *selector, policyTypes: [Ingress, Egress],
    ingress: [{from: [{namespaceSelector: *expression}], ports: [{port: http, protocol: TCP}]}],
    egress: [{to: [{ipBlock: {cidr: 10.0.0.0/8, except: [10.1.0.0/16]}}], ports: [{port: 8000, endPort: 9000}]}]}}
- {apiVersion: networking.k8s.io/v1, kind: ServiceCIDR, unstored: true, spec: {cidrs: [10.200.0.0/24]}}
- {apiVersion: networking.k8s.io/v1, kind: IPAddress, unstored: true, metadata: {name: 10.200.0.9}, spec: {parentRef: {resource: services, namespace: shop, name: shop}}}
- {apiVersion: rbac.authorization.k8s.io/v1, kind: Role, rules: [&rule {apiGroups: [apps], resources: [deployments], resourceNames: [shop], verbs: [get, patch]}]}
- {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, rules: [*rule, {nonResourceURLs: [/metrics], verbs: [get]}], aggregationRule: {clusterRoleSelectors: [*selector]}}
- {apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: editor},
    subjects: &subjects [{kind: ServiceAccount, name: app, namespace: shop}, {kind: Group, apiGroup: rbac.authorization.k8s.io, name: devs}]}
- {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: viewer}, subjects: *subjects}
- {apiVersion: coordination.k8s.io/v1, kind: Lease, spec: {holderIdentity: shop-1, leaseDurationSeconds: 15, leaseTransitions: 2, renewTime: "2024-05-01T10:00:00.000000Z"}}
- {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, value: 1000, preemptionPolicy: Never, description: batch, unstored: true}
- {apiVersion: node.k8s.io/v1, kind: RuntimeClass, handler: sandbox, overhead: {podFixed: {cpu: 50m}}, scheduling: {nodeSelector: {sandbox: "yes"}, tolerations: [{key: sandbox, operator: Exists}]}}
- {apiVersion: storage.k8s.io/v1, kind: StorageClass, provisioner: disk.example.com, parameters: {tier: fast}, reclaimPolicy: Retain, volumeBindingMode: WaitForFirstConsumer,
    allowedTopologies: [{matchLabelExpressions: [{key: zone, values: [a, b]}]}]}
- {apiVersion: storage.k8s.io/v1, kind: CSIDriver, spec: {attachRequired: false, fsGroupPolicy: File, volumeLifecycleModes: [Ephemeral], tokenRequests: [{audience: vault, expirationSeconds: 3600}]}}
- {apiVersion: storage.k8s.io/v1, kind: CSINode, spec: {drivers: [{name: disk.example.com, nodeID: n1, topologyKeys: [example.com/zone], allocatable: {count: 16}}]}}
- {apiVersion: storage.k8s.io/v1, kind: CSIStorageCapacity, storageClassName: fast, capacity: 100Gi, nodeTopology: *selector}
- {apiVersion: storage.k8s.io/v1, kind: VolumeAttachment, spec: {attacher: disk.example.com, nodeName: node-1, source: {persistentVolumeName: disk-1}}}
- {apiVersion: storage.k8s.io/v1, kind: VolumeAttributesClass, driverName: disk.example.com, parameters: {iops: "500"}}
- {apiVersion: certificates.k8s.io/v1, kind: CertificateSigningRequest, spec: {signerName: example.com/ca, expirationSeconds: 3600, usages: [client auth, digital signature],
    request: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0KTUlIT01IVUNBUUF3RXpFUk1BOEdBMVVFQXd3SWMzQmxZMmx0Wlc0d1dUQVRCZ2NxaGtqT1BRSUJCZ2dxaGtqTwpQUU1CQndOQ0FBUjVDWVlHVkttbkRSbnlFdmtoKzBsR296YWVyYWwzRWpKaG9qeGROMFJxWTNxZXBnSkc5RXl6CmVQelJDS09RU2VGVUpZSVNEM21ob2NBUGhrSnpsOXZWb0FBd0NnWUlLb1pJemowRUF3SURTUUF3UmdJaEFLVTYKR1pETFlRbkh2Zmo2L0ROaC9EcThHYm1BcTVQSG9aeU11bmNybCtsL0FpRUE4NTJVbGRzWUV0SCtSaXR1RlZlTAo1ZGZYNGZuM0wxTzJLS1VRN2xCOWRZRT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUgUkVRVUVTVC0tLS0tCg==}}
- {apiVersion: flowcontrol.apiserver.k8s.io/v1, kind: FlowSchema, spec: {matchingPrecedence: 900, priorityLevelConfiguration: {name: batch}, distinguisherMethod: {type: ByUser},
    rules: [{subjects: [{kind: Group, group: {name: robots}}], resourceRules: [{verbs: [list], apiGroups: [""], resources: [pods], namespaces: ["*"]}], nonResourceRules: [{verbs: [get], nonResourceURLs: [/healthz]}]}]}}
- {apiVersion: flowcontrol.apiserver.k8s.io/v1, kind: PriorityLevelConfiguration, spec: {type: Limited,
    limited: {nominalConcurrencyShares: 5, lendablePercent: 20, limitResponse: {type: Queue, queuing: {queues: 16, handSize: 4, queueLengthLimit: 50}}}}}
- {apiVersion: resource.k8s.io/v1, kind: DeviceClass, spec: {selectors: [{cel: {expression: "device.driver == 'gpu.example.com'"}}]}}
- {apiVersion: resource.k8s.io/v1, kind: ResourceClaim, spec: &devices {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu, allocationMode: ExactCount, count: 2}}],
    constraints: [{requests: [gpu], matchAttribute: example.com/numa}]}}}
- {apiVersion: resource.k8s.io/v1, kind: ResourceClaimTemplate, spec: {metadata: {labels: {app: shop}}, spec: *devices}}
- {apiVersion: resource.k8s.io/v1, kind: ResourceSlice, spec: {driver: gpu.example.com, nodeName: node-1, pool: {name: node-1, generation: 1, resourceSliceCount: 1},
    devices: [{name: gpu-0, attributes: {model: {string: small}}, capacity: {memory: {value: 8Gi}}}]}}
# Stored, these would make the server dial out or refuse other writes, so they are only ever sent as dry runs.
- {apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration, unstored: true, webhooks: [&hook {name: check.example.com, sideEffects: None, admissionReviewVersions: [v1],
    timeoutSeconds: 5, failurePolicy: Ignore, clientConfig: {service: {namespace: shop, name: hook, path: /check, port: 443}}, namespaceSelector: *expression,
    rules: [&match {operations: [CREATE, UPDATE], apiGroups: [example.com], apiVersions: [v1], resources: [widgets], scope: Namespaced}]}]}
- {apiVersion: admissionregistration.k8s.io/v1, kind: MutatingWebhookConfiguration, unstored: true, webhooks: [{<<: *hook, reinvocationPolicy: IfNeeded, matchConditions: [{name: named, expression: "has(object.metadata.name)"}]}]}
- {apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicy, unstored: true, spec: {failurePolicy: Fail, matchConstraints: {resourceRules: [*match]},
    variables: [{name: size, expression: object.spec.size}], validations: [{expression: "variables.size < 5", message: too large, reason: Invalid}]}}
- {apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicyBinding, unstored: true, spec: {policyName: sizes, validationActions: [Deny], paramRef: {name: limits, parameterNotFoundAction: Deny}}}
- {apiVersion: apiregistration.k8s.io/v1, kind: APIService, unstored: true, metadata: {name: v1.stats.example.com},
    spec: {group: stats.example.com, version: v1, groupPriorityMinimum: 100, versionPriority: 10, insecureSkipTLSVerify: true, service: {namespace: shop, name: stats, port: 443}}}
