formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: after-limit-range
  about: A policy sees the defaults of a LimitRange.
  ignore: [/status/conditions]
  steps:
  - op: apply
    manager: ci
    dryRun: true
    cluster:
    - kind: LimitRange
      apiVersion: v1
      metadata: {name: limits, namespace: default}
      spec:
        limits:
        - type: Container
          default: {memory: 256Mi}
          defaultRequest: {memory: 256Mi}
    - kind: ValidatingAdmissionPolicy
      apiVersion: admissionregistration.k8s.io/v1
      metadata: {name: rule}
      spec:
        matchConstraints:
          namespaceSelector: {}
          objectSelector: {}
          resourceRules:
          - operations: [CREATE]
            apiGroups: ['']
            apiVersions: [v1]
            resources: [pods]
            scope: '*'
          matchPolicy: Equivalent
        validations:
        - {expression: 'object.spec.containers.all(c, has(c.resources.limits) && ''memory'' in c.resources.limits)', message: breaks the rule}
        failurePolicy: Fail
      status: {}
    - kind: ValidatingAdmissionPolicyBinding
      apiVersion: admissionregistration.k8s.io/v1
      metadata: {name: rule}
      spec:
        policyName: rule
        validationActions: [Deny]
    input:
      apiVersion: v1
      kind: Pod
      metadata: {name: web}
      spec:
        containers:
        - {name: web, image: 'web:1'}
    expect:
      object:
        kind: Pod
        apiVersion: v1
        metadata:
          name: web
          namespace: default
          annotations: {kubernetes.io/limit-ranger: 'LimitRanger plugin set: memory request for container web; memory limit for container web'}
          managedFields:
          - manager: ci
            operation: Apply
            apiVersion: v1
            time: '2025-01-01T00:00:01Z'
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:containers:
                  k:{"name":"web"}:
                    .: {}
                    f:image: {}
                    f:name: {}
        spec:
          containers:
          - name: web
            image: web:1
            resources:
              limits: {memory: 256Mi}
              requests: {memory: 256Mi}
            terminationMessagePath: /dev/termination-log
            terminationMessagePolicy: File
            imagePullPolicy: IfNotPresent
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
          dnsPolicy: ClusterFirst
          securityContext: {}
          schedulerName: default-scheduler
          tolerations:
          - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
          - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
          priority: 0
          enableServiceLinks: true
          preemptionPolicy: PreemptLowerPriority
        status: {phase: Pending, qosClass: Burstable}
      warnings: []
