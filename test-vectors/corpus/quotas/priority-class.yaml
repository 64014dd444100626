formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: priority-class
  about: A selector picks Pods by their priority class.
  steps:
  - op: apply
    manager: ci
    dryRun: true
    cluster:
    - {apiVersion: v1, kind: ResourceQuota, metadata: {name: budget}, spec: {scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: NotIn, values: [system-node-critical]}]}, hard: {pods: '0'}}, status: {hard: {pods: '0'}, used: {pods: '0'}}}
    input: {apiVersion: v1, kind: Pod, metadata: {name: web}, spec: {containers: [{name: app, image: 'app:1', resources: {}}]}}
    expect:
      error:
        code: 403
        message: 'pods "web" is forbidden: exceeded quota: budget, requested: pods=1, used: pods=0, limited: pods=0'
  - op: apply
    manager: ci
    dryRun: true
    input: {apiVersion: v1, kind: Pod, metadata: {name: web}, spec: {priorityClassName: system-node-critical, containers: [{name: app, image: 'app:1', resources: {}}]}}
    expect:
      warnings: []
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
            time: "2025-01-01T00:00:02Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:containers: {'k:{"name":"app"}': {.: {}, 'f:image': {}, 'f:name': {}, 'f:resources': {}}}
                f:priorityClassName: {}
        spec:
          containers:
          - name: app
            image: app:1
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
          - key: node.kubernetes.io/not-ready
            operator: Exists
            effect: NoExecute
            tolerationSeconds: 300
          - key: node.kubernetes.io/unreachable
            operator: Exists
            effect: NoExecute
            tolerationSeconds: 300
          priorityClassName: system-node-critical
          priority: 2000001000
          enableServiceLinks: true
          preemptionPolicy: PreemptLowerPriority
        status: {phase: Pending, qosClass: BestEffort}
