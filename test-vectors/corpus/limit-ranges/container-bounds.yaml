formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: container-bounds
  about: A request or a limit outside the bounds is refused.
  steps:
  - op: apply
    manager: ci
    dryRun: true
    cluster:
    - {apiVersion: v1, kind: LimitRange, metadata: {name: limits}, spec: {limits: [{type: Container, min: {cpu: 100m}, max: {cpu: '2'}}]}}
    input: {apiVersion: v1, kind: Pod, metadata: {name: web}, spec: {containers: [{name: app, image: 'app:1', resources: {requests: {cpu: 50m}}}]}}
    expect:
      error:
        code: 403
        message: 'pods "web" is forbidden: minimum cpu usage per Container is 100m, but request is 50m'
  - op: apply
    manager: ci
    dryRun: true
    input: {apiVersion: v1, kind: Pod, metadata: {name: web}, spec: {containers: [{name: app, image: 'app:1', resources: {limits: {cpu: '3'}}}]}}
    expect:
      error:
        code: 403
        message: 'pods "web" is forbidden: maximum cpu usage per Container is 2, but limit is 3'
  - op: apply
    manager: ci
    dryRun: true
    input: {apiVersion: v1, kind: Pod, metadata: {name: web}, spec: {containers: [{name: app, image: 'app:1', resources: {limits: {cpu: '2'}}}]}}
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
            time: "2025-01-01T00:00:03Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:containers: {'k:{"name":"app"}': {.: {}, 'f:image': {}, 'f:name': {}, 'f:resources': {'f:limits': {'f:cpu': {}}}}}
        spec:
          containers:
          - name: app
            image: app:1
            resources: {limits: {cpu: "2"}, requests: {cpu: "2"}}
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
          priority: 0
          enableServiceLinks: true
          preemptionPolicy: PreemptLowerPriority
        status: {phase: Pending, qosClass: Burstable}
