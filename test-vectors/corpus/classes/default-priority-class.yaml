formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: default-priority-class
  about: A Pod that names no class gets the global default.
  ignore: [/status/conditions]
  steps:
  - op: apply
    manager: ci
    dryRun: true
    cluster:
    - kind: PriorityClass
      apiVersion: scheduling.k8s.io/v1
      metadata: {name: usual}
      value: 10
      globalDefault: true
      preemptionPolicy: PreemptLowerPriority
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
            image: web:1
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
          priorityClassName: usual
          priority: 10
          enableServiceLinks: true
          preemptionPolicy: PreemptLowerPriority
        status: {phase: Pending, qosClass: BestEffort}
      warnings: []
  - op: apply
    manager: ci
    dryRun: true
    input:
      apiVersion: v1
      kind: Pod
      metadata: {name: web}
      spec:
        containers:
        - {name: web, image: 'web:1'}
        priority: 10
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
            time: '2025-01-01T00:00:02Z'
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:containers:
                  k:{"name":"web"}:
                    .: {}
                    f:image: {}
                    f:name: {}
                f:priority: {}
        spec:
          containers:
          - name: web
            image: web:1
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
          priorityClassName: usual
          priority: 10
          enableServiceLinks: true
          preemptionPolicy: PreemptLowerPriority
        status: {phase: Pending, qosClass: BestEffort}
      warnings: []
  - op: apply
    manager: ci
    dryRun: true
    input:
      apiVersion: v1
      kind: Pod
      metadata: {name: web}
      spec:
        containers:
        - {name: web, image: 'web:1'}
        priority: 0
    expect:
      error: {code: 403, message: 'pods "web" is forbidden: the integer value of priority (0) must not be provided in pod spec; priority admission controller
          computed 10 from the given PriorityClass name'}
