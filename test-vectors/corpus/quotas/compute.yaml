formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: compute
  about: A Pod must state what the quota limits, and fit into what is left.
  steps:
  - op: apply
    manager: ci
    dryRun: true
    cluster:
    - {apiVersion: v1, kind: ResourceQuota, metadata: {name: budget}, spec: {hard: {requests.cpu: '2'}}, status: {hard: {requests.cpu: '2'}, used: {requests.cpu: 1500m}}}
    input: {apiVersion: v1, kind: Pod, metadata: {name: web}, spec: {containers: [{name: app, image: 'app:1', resources: {}}]}}
    expect:
      error:
        code: 403
        message: 'pods "web" is forbidden: failed quota: budget: must specify requests.cpu for: app'
  - op: apply
    manager: ci
    dryRun: true
    input: {apiVersion: v1, kind: Pod, metadata: {name: web}, spec: {containers: [{name: app, image: 'app:1', resources: {requests: {cpu: 501m}}}]}}
    expect:
      error:
        code: 403
        message: 'pods "web" is forbidden: exceeded quota: budget, requested: requests.cpu=501m, used: requests.cpu=1500m, limited: requests.cpu=2'
  - op: apply
    manager: ci
    dryRun: true
    input: {apiVersion: v1, kind: Pod, metadata: {name: web}, spec: {containers: [{name: app, image: 'app:1', resources: {requests: {cpu: 500m}}}]}}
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
                f:containers: {'k:{"name":"app"}': {.: {}, 'f:image': {}, 'f:name': {}, 'f:resources': {'f:requests': {'f:cpu': {}}}}}
        spec:
          containers:
          - name: app
            image: app:1
            resources: {requests: {cpu: 500m}}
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
