# Valid values, for probes that must get past validation. RUN stands for a word that is new in every run.
#
# objects:     one small valid object of each stored kind
# definitions: valid values of a definition. Each is also tried as the surroundings of that definition's fields.
#              One that is not listed gets its required fields.
# fields:      values to try in a field, where the usual guesses would be refused
objects:
- {apiVersion: v1, kind: Pod, spec: &pod {
    containers: [&container {name: c, image: "i:1"}],
    resourceClaims: &claims [{name: x, resourceClaimName: x}],
    volumes: &volumes [{name: x, persistentVolumeClaim: {claimName: x}}]}}
- {apiVersion: v1, kind: PodTemplate, template: &template {metadata: {labels: {app: a}}, spec: *pod}}
- {apiVersion: v1, kind: ReplicationController, spec: {template: *template}}
- {apiVersion: apps/v1, kind: Deployment, spec: &workload {selector: &selector {matchLabels: {app: a}}, template: *template}}
- {apiVersion: apps/v1, kind: ReplicaSet, spec: *workload}
- {apiVersion: apps/v1, kind: DaemonSet, spec: *workload}
- {apiVersion: apps/v1, kind: StatefulSet, spec: *workload}
- {apiVersion: batch/v1, kind: Job, spec: &job {template: &once {spec: {<<: *pod, restartPolicy: Never}}}}
- {apiVersion: batch/v1, kind: CronJob, spec: {schedule: "0 * * * *", jobTemplate: {spec: *job}}}
- {apiVersion: apps/v1, kind: ControllerRevision, data: {a: b}, revision: 1}
- {apiVersion: v1, kind: Service, spec: {ports: &ports [{port: 80}]}}
- {apiVersion: v1, kind: Endpoints}
- {apiVersion: v1, kind: ConfigMap}
- {apiVersion: v1, kind: Secret}
- {apiVersion: v1, kind: ServiceAccount}
- {apiVersion: v1, kind: Namespace}
- {apiVersion: v1, kind: ResourceQuota}
- {apiVersion: v1, kind: LimitRange}
- {apiVersion: v1, kind: PersistentVolumeClaim, spec: &claim {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
- {apiVersion: v1, kind: PersistentVolume, spec: {<<: &volume {accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}}, hostPath: {path: /x}}}
- {apiVersion: storage.k8s.io/v1, kind: StorageClass, provisioner: x}
- {apiVersion: rbac.authorization.k8s.io/v1, kind: Role}
- {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole}
- {apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, roleRef: &role {kind: ClusterRole, name: r}}
- {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, roleRef: *role}
- {apiVersion: networking.k8s.io/v1, kind: Ingress, spec: {defaultBackend: &backend {service: {name: s, port: {number: 80}}}}}
- {apiVersion: networking.k8s.io/v1, kind: IngressClass, spec: {controller: example.com/x}}
- {apiVersion: networking.k8s.io/v1, kind: NetworkPolicy}
- {apiVersion: policy/v1, kind: PodDisruptionBudget}
- {apiVersion: autoscaling/v1, kind: HorizontalPodAutoscaler, spec: &autoscaler {maxReplicas: 5, scaleTargetRef: &scaled {apiVersion: apps/v1, kind: Deployment, name: d}}}
- {apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, spec: *autoscaler}
- {apiVersion: coordination.k8s.io/v1, kind: Lease}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: things.RUN.example.com}
  spec:
    group: RUN.example.com
    scope: Namespaced
    names: {kind: Thing, plural: things}
    versions: [&version {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, properties: {x: {type: string}}}}}]
- {apiVersion: v1, kind: Node}
- {apiVersion: v1, kind: Event, involvedObject: &about {kind: Pod, name: x, namespace: default}}
- {apiVersion: events.k8s.io/v1, kind: Event, regarding: *about, eventTime: "2025-01-01T00:00:00.000000Z",
    reportingController: example.com/x, reportingInstance: x, action: x, reason: x, type: Normal}
- {apiVersion: discovery.k8s.io/v1, kind: EndpointSlice, addressType: IPv4}
- {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, value: 1}
- {apiVersion: node.k8s.io/v1, kind: RuntimeClass, handler: x}
- {apiVersion: storage.k8s.io/v1, kind: CSIDriver, spec: {}}
- {apiVersion: storage.k8s.io/v1, kind: CSINode, spec: {drivers: [{name: x, nodeID: x}]}}
- {apiVersion: storage.k8s.io/v1, kind: CSIStorageCapacity, storageClassName: x}
- {apiVersion: storage.k8s.io/v1, kind: VolumeAttachment, spec: {attacher: x, nodeName: x, source: {persistentVolumeName: x}}}
- {apiVersion: storage.k8s.io/v1, kind: VolumeAttributesClass, driverName: x, parameters: {x: x}}
- {apiVersion: certificates.k8s.io/v1, kind: CertificateSigningRequest, spec: {signerName: example.com/x, usages: [client auth],
    request: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0KTUlIT01IVUNBUUF3RXpFUk1BOEdBMVVFQXd3SWMzQmxZMmx0Wlc0d1dUQVRCZ2NxaGtqT1BRSUJCZ2dxaGtqTwpQUU1CQndOQ0FBUjVDWVlHVkttbkRSbnlFdmtoKzBsR296YWVyYWwzRWpKaG9qeGROMFJxWTNxZXBnSkc5RXl6CmVQelJDS09RU2VGVUpZSVNEM21ob2NBUGhrSnpsOXZWb0FBd0NnWUlLb1pJemowRUF3SURTUUF3UmdJaEFLVTYKR1pETFlRbkh2Zmo2L0ROaC9EcThHYm1BcTVQSG9aeU11bmNybCtsL0FpRUE4NTJVbGRzWUV0SCtSaXR1RlZlTAo1ZGZYNGZuM0wxTzJLS1VRN2xCOWRZRT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUgUkVRVUVTVC0tLS0tCg==}}
- {apiVersion: flowcontrol.apiserver.k8s.io/v1, kind: FlowSchema, spec: {priorityLevelConfiguration: {name: x}}}
- {apiVersion: flowcontrol.apiserver.k8s.io/v1, kind: PriorityLevelConfiguration, spec: &limited {type: Limited, limited: {limitResponse: {type: Reject}}}}
- {apiVersion: resource.k8s.io/v1, kind: DeviceClass, spec: {}}
- {apiVersion: resource.k8s.io/v1, kind: ResourceClaim, spec: &devices {devices: {requests: [&request {name: x, exactly: {deviceClassName: x}}]}}}
- {apiVersion: resource.k8s.io/v1, kind: ResourceClaimTemplate, spec: {spec: *devices}}
- {apiVersion: resource.k8s.io/v1, kind: ResourceSlice, spec: {<<: &slice {driver: x, pool: {name: x, generation: 1, resourceSliceCount: 1}}, nodeName: x}}
# These are only ever sent as dry runs: see Samples.mayBeStored.
- {apiVersion: networking.k8s.io/v1, kind: ServiceCIDR, spec: {cidrs: [10.200.0.0/24]}}
- {apiVersion: networking.k8s.io/v1, kind: IPAddress, metadata: {name: 10.200.0.9}, spec: {parentRef: {resource: services, name: x}}}
- {apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration, webhooks: &hooks [
    {name: x.example.com, sideEffects: None, admissionReviewVersions: [v1], clientConfig: &client {service: {namespace: x, name: x}}}]}
- {apiVersion: admissionregistration.k8s.io/v1, kind: MutatingWebhookConfiguration, webhooks: *hooks}
- {apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicy, spec: {validations: [&true {expression: "true"}],
    matchConstraints: {resourceRules: [&match {operations: [CREATE], apiGroups: [example.com], apiVersions: [v1], resources: [x]}]}}}
- {apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicyBinding, spec: {policyName: x, validationActions: [Deny]}}
- {apiVersion: apiregistration.k8s.io/v1, kind: APIService, metadata: {name: v1.RUN.example.com},
    spec: {group: RUN.example.com, version: v1, groupPriorityMinimum: 1, versionPriority: 1, service: {namespace: x, name: x}}}

definitions:
  ObjectMeta: [{labels: {app: a}}]
  OwnerReference: [{apiVersion: v1, kind: Pod, name: x, uid: x}]
  LabelSelector: [*selector]
  LabelSelectorRequirement: [&exists {key: app, operator: Exists}, &in {key: app, operator: In, values: [a]}]
  Condition: [{type: X, status: "True", reason: X, message: x, lastTransitionTime: "2025-01-01T00:00:00Z"}]
  LocalObjectReference: [&named {name: x}]
  TypedLocalObjectReference: [&typed {apiGroup: example.com, kind: X, name: x}, {kind: PersistentVolumeClaim, name: x}]
  TypedObjectReference: [*typed]
  SecretReference: [&secret {name: x, namespace: x}]
  ObjectReference: [*secret]
  PodTemplateSpec: [*template, *once]
  PodSpec:
  - *pod
  - {containers: [*container], dnsConfig: {nameservers: [10.0.0.1]}}
  - {containers: [{<<: *container, ports: [{containerPort: 1}], resources: {limits: {cpu: 1, memory: 1Gi}}}], os: {name: linux}}
  Container: [{name: x, image: x}, {name: x, image: x, restartPolicy: Always}]
  EphemeralContainer: [{name: x, image: x}]
  ContainerPort: [{containerPort: 1}]
  ContainerResizePolicy: [{resourceName: cpu, restartPolicy: NotRequired}]
  EnvVarSource: [{fieldRef: &fieldRef {fieldPath: metadata.name}}, {}]
  EnvFromSource: [{configMapRef: *named}, {}]
  ConfigMapEnvSource: [*named]
  SecretEnvSource: [*named]
  ConfigMapKeySelector: [&key {name: x, key: x}]
  SecretKeySelector: [*key]
  ObjectFieldSelector: [*fieldRef]
  ResourceFieldSelector: [{resource: limits.cpu, containerName: c}]
  ResourceRequirements: [{limits: {cpu: 2}}, {}]
  Probe: [&exec {exec: {command: [x]}}, {}]
  LifecycleHandler: [*exec, {}]
  Lifecycle: [{postStart: *exec}]
  ExecAction: [{command: [x]}]
  VolumeMount: [{name: x, mountPath: /x}, {name: x, mountPath: /x, readOnly: true}]
  VolumeDevice: [{name: x, devicePath: /x}]
  SeccompProfile: [{type: RuntimeDefault}, &local {type: Localhost, localhostProfile: x}]
  AppArmorProfile: [{type: RuntimeDefault}, *local]
  HostAlias: [{ip: 10.0.0.1}]
  PodDNSConfigOption: [*named]
  PodOS: [{name: linux}]
  PodResourceClaim: [{name: x, resourceClaimName: x}, *named]
  Toleration: [{key: x}, {operator: Exists}, {key: x, effect: NoExecute}]
  TopologySpreadConstraint:
  - &spread {maxSkew: 1, topologyKey: x, whenUnsatisfiable: DoNotSchedule}
  - {<<: *spread, labelSelector: {matchLabels: {other: a}}}
  NodeSelector: [&nodes {nodeSelectorTerms: [{matchExpressions: [*exists]}]}]
  NodeSelectorRequirement: [*exists, {key: metadata.name, operator: In, values: [x]}]
  PodAffinityTerm: [&term {topologyKey: x}, {<<: *term, labelSelector: {matchLabels: {other: a}}}]
  ConfigMapVolumeSource: [*named]
  SecretVolumeSource: [{secretName: x}]
  ConfigMapProjection: [*named]
  SecretProjection: [*named]
  DownwardAPIVolumeFile: [{path: x, fieldRef: *fieldRef}, {path: x}]
  EphemeralVolumeSource: [{volumeClaimTemplate: {spec: *claim}}]
  PersistentVolumeClaimTemplate: [{spec: *claim}]
  PersistentVolumeClaim: [{metadata: {name: data}, spec: *claim}]
  PersistentVolumeClaimSpec: [*claim]
  VolumeResourceRequirements: [{requests: {storage: 1Gi}}]
  PersistentVolumeSpec: [*volume, {<<: *volume, nodeAffinity: {required: *nodes}}]
  VolumeNodeAffinity: [{required: *nodes}]
  NFSVolumeSource: [{server: x, path: /x}]
  FCVolumeSource: [{targetWWNs: [x], lun: 1}, {wwids: [x]}, {}]
  FlockerVolumeSource: [{datasetName: x}, {datasetUUID: x}, {}]
  ISCSIVolumeSource: &iscsi [&target {targetPortal: x, iqn: "iqn.2001-04.com.example:x", lun: 1}, {<<: *target, secretRef: *named}]
  ISCSIPersistentVolumeSource: *iscsi
  AzureDiskVolumeSource: [{diskName: x, diskURI: "https://example.com/x"}, {diskName: x, diskURI: /subscriptions/x, kind: Managed}]
  QuobyteVolumeSource: [{registry: "x:1", volume: x}]
  ScaleIOVolumeSource: &scaleIO [{gateway: x, system: x, volumeName: x, secretRef: *named}]
  ScaleIOPersistentVolumeSource: *scaleIO
  StorageOSVolumeSource: [{volumeName: x}]
  StorageOSPersistentVolumeSource: [{volumeName: x}]
  DeploymentStrategy: [{type: RollingUpdate}, {type: Recreate}]
  DaemonSetUpdateStrategy: [{type: RollingUpdate}, {type: OnDelete}]
  RollingUpdateDaemonSet: [{}, {maxUnavailable: 0, maxSurge: 1}]
  JobSpec:
  - *job
  - &indexed {<<: *job, completionMode: Indexed, completions: 2}
  - {<<: *indexed, backoffLimitPerIndex: 1}
  - {template: {metadata: {labels: {app: a}}, spec: {containers: [*container], restartPolicy: Never}}, manualSelector: true, selector: *selector}
  PodFailurePolicyRule: [{action: Ignore, onPodConditions: [{type: X}]}, {action: Ignore, onExitCodes: &codes {operator: In, values: [1]}}, {action: Ignore}]
  PodFailurePolicyOnExitCodesRequirement: [*codes]
  PodFailurePolicyOnPodConditionsPattern: [{type: X}]
  SuccessPolicyRule: [{succeededCount: 1}, {succeededIndexes: "0"}]
  ServiceSpec:
  - {ports: *ports}
  - {ports: *ports, type: LoadBalancer}
  - {ports: *ports, type: LoadBalancer, externalTrafficPolicy: Local}
  - {ports: *ports, sessionAffinity: ClientIP}
  - {clusterIP: None}
  - {type: ExternalName, externalName: example.com}
  EndpointSubset: [{addresses: [&address {ip: 10.0.0.1}]}, {notReadyAddresses: [*address]}]
  EndpointAddress: [*address]
  LimitRangeItem: [{type: Container}, {type: Pod}, {type: PersistentVolumeClaim, min: {storage: 1Gi}}]
  ScopedResourceSelectorRequirement: [{scopeName: PriorityClass, operator: Exists}, {scopeName: PriorityClass, operator: In, values: [x]}]
  TopologySelectorTerm: [{matchLabelExpressions: [{key: x, values: [x]}]}]
  PolicyRule: [{verbs: [get], apiGroups: [""], resources: [pods]}, {verbs: [get], nonResourceURLs: [/x]}]
  RoleRef: [*role]
  Subject: [{kind: User, name: x}, {kind: Group, name: x}, {kind: ServiceAccount, name: x, namespace: x},
    # Flow control has a definition of the same name.
    {kind: Group, group: *named}, {kind: User, user: *named}, {kind: ServiceAccount, serviceAccount: *secret}]
  AggregationRule: [{clusterRoleSelectors: [*selector]}]
  IngressSpec: [{rules: [{host: example.com}]}]
  IngressBackend: [*backend, {resource: *typed}, {}]
  IngressServiceBackend: [{name: s, port: {number: 80}}]
  ServiceBackendPort: [{number: 80}, {name: http}, {}]
  HTTPIngressPath: [{path: /, pathType: Prefix, backend: *backend}, {pathType: ImplementationSpecific, backend: *backend}]
  IngressClassParametersReference: [*typed, {<<: *typed, scope: Namespace, namespace: x}]
  NetworkPolicyPeer: [{podSelector: {}}, {}]
  IPBlock: [{cidr: 10.0.0.0/8}]
  NetworkPolicyPort: [{port: 1}, {}]
  CrossVersionObjectReference: [*scaled, {kind: ReplicationController, name: r}]
  MetricSpec:
  - {type: Resource, resource: {name: cpu, target: &average {type: AverageValue, averageValue: 1}}}
  - {type: Pods, pods: {metric: *named, target: *average}}
  - {type: Object, object: {metric: *named, target: *average, describedObject: *scaled}}
  - {type: External, external: {metric: *named, target: *average}}
  - {type: ContainerResource, containerResource: {name: cpu, container: c, target: *average}}
  ContainerResourceMetricSource: [{name: cpu, container: c, target: *average}]
  MetricTarget: [*average, {type: Utilization, averageUtilization: 50}, {type: Value, value: 1}]
  HPAScalingPolicy: [{type: Pods, value: 1, periodSeconds: 1}]
  CustomResourceDefinitionVersion: [*version, {<<: *version, deprecated: true}]
  CustomResourceValidation: [{openAPIV3Schema: {type: object}}]
  JSONSchemaProps: [{type: object}, {type: string}, {type: array, items: {type: string}}, {}]
  CustomResourceColumnDefinition: [{name: x, type: string, jsonPath: .x}]
  CustomResourceSubresourceScale: [{specReplicasPath: .spec.x, statusReplicasPath: .status.x}]
  # Only ever in a dry run, so nothing is called.
  CustomResourceConversion: [{strategy: None}, {strategy: Webhook, webhook: &webhook {conversionReviewVersions: [v1], clientConfig: {service: *secret}}}]
  WebhookConversion: [*webhook]
  SelectableField: [{jsonPath: .x}]
  ValidationRule: [{rule: "true"}]
  DeploymentStatus: &counts [{replicas: 2, readyReplicas: 2}]
  ReplicaSetStatus: *counts
  ReplicationControllerStatus: *counts
  StatefulSetStatus: *counts
  PodIP: [*address]
  HostIP: [*address]
  PodStatus: [{}, {hostIP: 10.0.0.1}]
  LoadBalancerIngress: [*address]
  Taint: [{key: x, effect: NoSchedule}]
  NodeConfigSource: [{configMap: {namespace: x, name: x, kubeletConfigKey: x}}]
  EventSeries: [{count: 2, lastObservedTime: "2025-01-01T00:00:00.000000Z"}]
  Endpoint: [{addresses: [10.0.0.1]}]
  VolumeAttachmentSource:
  - {persistentVolumeName: x}
  - {inlineVolumeSpec: {accessModes: [ReadWriteOnce], csi: {driver: x, volumeHandle: x}}}
  CertificateSigningRequestCondition: [{type: Failed, status: "True"}]
  FlowDistinguisherMethod: [{type: ByUser}]
  PolicyRulesWithSubjects: [{subjects: [{kind: Group, group: *named}], nonResourceRules: [&urls {verbs: [get], nonResourceURLs: [/x]}]}]
  NonResourcePolicyRule: [*urls]
  ResourcePolicyRule: [{verbs: [get], apiGroups: [""], resources: [pods], namespaces: [x], clusterScope: true}]
  PriorityLevelConfigurationSpec: [*limited]
  LimitResponse: [{type: Reject}, {type: Queue, queuing: {queues: 2, handSize: 1, queueLengthLimit: 1}}]
  DeviceSelector: [{cel: *true}]
  CELDeviceSelector: [*true]
  DeviceRequest: [*request, {name: x, firstAvailable: [{name: x, deviceClassName: x}]}, *named]
  DeviceConstraint: [{matchAttribute: example.com/x}]
  DeviceClassConfiguration: &opaque [{opaque: {driver: x, parameters: {a: b}}}]
  DeviceClaimConfiguration: *opaque
  DeviceAttribute: [{string: x}, {}]
  ResourceSliceSpec: [{<<: *slice, nodeName: x}, *slice]
  ValidatingWebhook: *hooks
  MutatingWebhook: *hooks
  WebhookClientConfig: [*client, {}]
  RuleWithOperations: [*match]
  NamedRuleWithOperations: [*match]
  MatchCondition: &expressions [{name: x, expression: "true"}]
  Variable: *expressions
  Validation: [*true]
  AuditAnnotation: [{key: x, valueExpression: "'x'"}]
  ParamKind: [{apiVersion: v1, kind: ConfigMap}]
  ParamRef: [{name: x, parameterNotFoundAction: Deny}, {parameterNotFoundAction: Deny}]

fields:
  ObjectFieldSelector.apiVersion: [v1]
  RoleRef.apiGroup: [rbac.authorization.k8s.io]
  Subject.apiGroup: [rbac.authorization.k8s.io]
  ISCSIVolumeSource.initiatorName: ["iqn.2001-04.com.example:y"]
  ISCSIPersistentVolumeSource.initiatorName: ["iqn.2001-04.com.example:y"]
  StatefulSetPersistentVolumeClaimRetentionPolicy.whenDeleted: [Delete]
  StatefulSetPersistentVolumeClaimRetentionPolicy.whenScaled: [Delete]
  PodFailurePolicyOnExitCodesRequirement.containerName: [c]
  PodFailurePolicyOnPodConditionsPattern.status: ["False"]
  SuccessPolicyRule.succeededIndexes: ["1"]
  IngressClassParametersReference.scope: [Cluster]
  ValidationRule.fieldPath: [.x]
  ObjectMeta.labels: [{app: a, x: x}]
  ObjectMeta.finalizers: [[example.com/x]]
  LabelSelector.matchLabels: [{app: a}]
  PodSpec.containers: [[{name: d, image: d}]]
  Container.restartPolicy: [Always]
  PodSpec.priorityClassName: [system-cluster-critical]
  PodSecurityContext.seLinuxChangePolicy: [Recursive]
  WindowsSecurityContextOptions.gmsaCredentialSpec: ["{}"]
  TopologySpreadConstraint.matchLabelKeys: [[app]]
  PodAffinityTerm.matchLabelKeys: [[app]]
  PodAffinityTerm.mismatchLabelKeys: [[app]]
  ResourceRequirements.limits: [{cpu: "2000.1m", memory: 1024Mi}]
  ResourceRequirements.requests: [{cpu: 0.5}]
  ResourceFieldSelector.divisor: [1000m]
  ServiceAccountTokenProjection.expirationSeconds: [600]
  VolumeMount.recursiveReadOnly: [Enabled]
  VolumeResourceRequirements.requests: [{storage: 1024Mi}]
  PersistentVolumeSpec.capacity: [{storage: 1024Mi}]
  PersistentVolumeClaimSpec.dataSource: [*typed]
  RollingUpdateDaemonSet.maxUnavailable: [2]
  DeploymentSpec.progressDeadlineSeconds: [100]
  CronJobSpec.schedule: ["1 * * * *"]
  CronJobSpec.timeZone: [UTC]
  ReplicationControllerSpec.selector: [{app: a}]
  ServiceSpec.sessionAffinityConfig: [{clientIP: {timeoutSeconds: 5}}]
  ServiceSpec.ports: [*ports, [{port: 81, nodePort: 30078}]]
  ServiceSpec.clusterIP: [10.96.0.77]
  ServiceSpec.clusterIPs: [[None]]
  ServiceSpec.healthCheckNodePort: [30077]
  ServiceSpec.trafficDistribution: [PreferClose]
  ResourceQuotaSpec.hard: [{cpu: 0.5, pods: 1}]
  LimitRangeItem.max: [{cpu: 2}]
  LimitRangeItem.min: [{cpu: 0.0001}]
  LimitRangeItem.default: [{cpu: 1}]
  LimitRangeItem.defaultRequest: [{cpu: 0.5}]
  LimitRangeItem.maxLimitRequestRatio: [{cpu: 2}]
  IPBlock.except: [[10.1.0.0/16]]
  HPAScalingRules.selectPolicy: [Min]
  CustomResourceColumnDefinition.format: [date]
  CustomResourceSubresourceScale.labelSelectorPath: [.status.s]
  JSONSchemaProps.items: [{type: string, description: "", nullable: false}]
  JSONSchemaProps.additionalProperties: [{type: string, description: ""}]
  JSONSchemaProps.x-kubernetes-list-type: [atomic]
  JSONSchemaProps.x-kubernetes-map-type: [atomic]
  ValidationRule.messageExpression: ["'x'"]
  Validation.messageExpression: ["'x'"]
  Validation.reason: [Invalid]
  WebhookClientConfig.url: ["https://example.com/x"]
  DeviceAttribute.version: [1.0.0]
  CertificateSigningRequestSpec.expirationSeconds: [600]
  CSIDriverSpec.fsGroupPolicy: [File]
  CSIDriverSpec.volumeLifecycleModes: [[Ephemeral]]
  CSIDriverSpec.nodeAllocatableUpdatePeriodSeconds: [10]
  TokenRequest.expirationSeconds: [600]
