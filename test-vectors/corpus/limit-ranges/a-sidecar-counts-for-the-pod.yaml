formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: a-sidecar-counts-for-the-pod
  about: An init container runs before the others, but a sidecar beside them.
  steps:
  - op: apply
    manager: ci
    dryRun: true
    cluster:
    - {apiVersion: v1, kind: LimitRange, metadata: {name: limits}, spec: {limits: [{type: Pod, max: {cpu: '3'}}]}}
    input: {apiVersion: v1, kind: Pod, metadata: {name: web}, spec: {initContainers: [{name: first, image: 'app:1', restartPolicy: Always, resources: {limits: {cpu: '2'}}}], containers: [{name: app, image: 'app:1', resources: {limits: {cpu: '2'}}}]}}
    expect:
      error: {code: 403, message: 'pods "web" is forbidden: maximum cpu usage per Pod is 3, but limit is 4'}
  - op: apply
    manager: ci
    dryRun: true
    input: {apiVersion: v1, kind: Pod, metadata: {name: web}, spec: {initContainers: [{name: first, image: 'app:1', resources: {limits: {cpu: '2'}}}], containers: [{name: app, image: 'app:1', resources: {limits: {cpu: '2'}}}]}}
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
                f:containers: {'k:{"name":"app"}': {.: {}, 'f:image': {}, 'f:name': {}, 'f:resources': {'f:limits': {'f:cpu': {}}}}}
                f:initContainers: {'k:{"name":"first"}': {.: {}, 'f:image': {}, 'f:name': {}, 'f:resources': {'f:limits': {'f:cpu': {}}}}}
        spec:
          initContainers:
          - name: first
            image: app:1
            resources: {limits: {cpu: "2"}, requests: {cpu: "2"}}
            terminationMessagePath: /dev/termination-log
            terminationMessagePolicy: File
            imagePullPolicy: IfNotPresent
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
