formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: limit-to-request-ratio
  about: A ratio needs both amounts.
  steps:
  - op: apply
    manager: ci
    dryRun: true
    cluster:
    - {apiVersion: v1, kind: LimitRange, metadata: {name: limits}, spec: {limits: [{type: Container, maxLimitRequestRatio: {cpu: '2'}}]}}
    input: {apiVersion: v1, kind: Pod, metadata: {name: web}, spec: {containers: [{name: app, image: 'app:1', resources: {requests: {cpu: 100m}}}]}}
    expect:
      error:
        code: 403
        message: 'pods "web" is forbidden: cpu max limit to request ratio per Container is 2, but no limit is specified or limit is 0'
  - op: apply
    manager: ci
    dryRun: true
    input: {apiVersion: v1, kind: Pod, metadata: {name: web}, spec: {containers: [{name: app, image: 'app:1', resources: {requests: {cpu: 100m}, limits: {cpu: 201m}}}]}}
    expect:
      error:
        code: 403
        message: 'pods "web" is forbidden: cpu max limit to request ratio per Container is 2, but provided ratio is 2.010000'
  - op: apply
    manager: ci
    dryRun: true
    input: {apiVersion: v1, kind: Pod, metadata: {name: web}, spec: {containers: [{name: app, image: 'app:1', resources: {requests: {cpu: 100m}, limits: {cpu: 200m}}}]}}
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
                f:containers:
                  k:{"name":"app"}: {.: {}, 'f:image': {}, 'f:name': {}, 'f:resources': {'f:limits': {'f:cpu': {}}, 'f:requests': {'f:cpu': {}}}}
        spec:
          containers:
          - name: app
            image: app:1
            resources: {limits: {cpu: 200m}, requests: {cpu: 100m}}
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
