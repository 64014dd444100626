formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: defaults-belong-to-nobody
  about: A container gets the amounts that it lacks, and no manager owns them. A default limit below its own request makes it invalid.
  steps:
  - op: apply
    manager: ci
    dryRun: true
    cluster:
    - {apiVersion: v1, kind: LimitRange, metadata: {name: limits}, spec: {limits: [{type: Container, default: {cpu: 500m, memory: 256Mi}, defaultRequest: {cpu: 100m}}]}}
    input: {apiVersion: v1, kind: Pod, metadata: {name: web}, spec: {containers: [{name: app, image: 'app:1', resources: {limits: {memory: 1Gi}}}]}}
    expect:
      warnings: []
      object:
        kind: Pod
        apiVersion: v1
        metadata:
          name: web
          namespace: default
          annotations:
            kubernetes.io/limit-ranger: 'LimitRanger plugin set: cpu request for container app; cpu limit for container app'
          managedFields:
          - manager: ci
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:containers:
                  k:{"name":"app"}: {.: {}, 'f:image': {}, 'f:name': {}, 'f:resources': {'f:limits': {'f:memory': {}}}}
        spec:
          containers:
          - name: app
            image: app:1
            resources: {limits: {cpu: 500m, memory: 1Gi}, requests: {cpu: 100m, memory: 1Gi}}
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
  - op: apply
    manager: ci
    dryRun: true
    input: {apiVersion: v1, kind: Pod, metadata: {name: web}, spec: {containers: [{name: app, image: 'app:1', resources: {requests: {cpu: '1'}}}]}}
    expect:
      error:
        code: 422
        message: 'Pod "web" is invalid: spec.containers[0].resources.requests: Invalid value: "1": must be less than or equal to cpu limit of 500m'
        causes: [{field: 'spec.containers[0].resources.requests', reason: FieldValueInvalid}]
