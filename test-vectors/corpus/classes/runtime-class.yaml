formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: runtime-class
  about: A Pod gets the overhead and the scheduling of its RuntimeClass.
  ignore: [/status/conditions]
  steps:
  - op: apply
    manager: ci
    dryRun: true
    cluster:
    - kind: RuntimeClass
      apiVersion: node.k8s.io/v1
      metadata: {name: sandbox}
      handler: runsc
      overhead:
        podFixed: {cpu: 250m}
      scheduling:
        nodeSelector: {pool: safe}
        tolerations:
        - {key: safe, operator: Exists}
    input:
      apiVersion: v1
      kind: Pod
      metadata: {name: web}
      spec:
        containers:
        - {name: web, image: 'web:1'}
        runtimeClassName: sandbox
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
                f:runtimeClassName: {}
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
          nodeSelector: {pool: safe}
          securityContext: {}
          schedulerName: default-scheduler
          tolerations:
          - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
          - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
          - {key: safe, operator: Exists}
          priority: 0
          runtimeClassName: sandbox
          enableServiceLinks: true
          preemptionPolicy: PreemptLowerPriority
          overhead: {cpu: 250m}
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
        runtimeClassName: sandbox
        nodeSelector: {pool: other}
    expect:
      error: {code: 403, message: 'pods "web" is forbidden: conflict: runtimeClass.scheduling.nodeSelector[pool] = safe; pod.spec.nodeSelector[pool] = other'}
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
        runtimeClassName: none
    expect:
      error: {code: 403, message: 'pods "web" is forbidden: pod rejected: RuntimeClass "none" not found'}
