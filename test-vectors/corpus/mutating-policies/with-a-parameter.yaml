formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
featureGates: {MutatingAdmissionPolicy: true}
scenarios:
- name: with-a-parameter
  about: A mutation can read its parameter.
  ignore: [/status/conditions]
  steps:
  - op: apply
    manager: ci
    dryRun: true
    cluster:
    - kind: ConfigMap
      apiVersion: v1
      metadata: {name: mirror, namespace: default}
      data: {host: mirror.example.com}
    - kind: MutatingAdmissionPolicy
      apiVersion: admissionregistration.k8s.io/v1beta1
      metadata: {name: change}
      spec:
        paramKind: {apiVersion: v1, kind: ConfigMap}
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
        mutations:
        - patchType: ApplyConfiguration
          applyConfiguration: {expression: 'Object{spec: Object.spec{containers: object.spec.containers.map(c, Object.spec.containers{name: c.name, image:
              params.data.host + ''/'' + c.image})}}'}
        failurePolicy: Fail
        reinvocationPolicy: Never
    - kind: MutatingAdmissionPolicyBinding
      apiVersion: admissionregistration.k8s.io/v1beta1
      metadata: {name: change}
      spec:
        policyName: change
        paramRef: {name: mirror, parameterNotFoundAction: Deny}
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
            image: mirror.example.com/web:1
            resources: {}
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
        status: {phase: Pending, qosClass: BestEffort}
      warnings: []
