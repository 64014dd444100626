formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: scopes
  about: A full quota refuses only the Pods in its scopes.
  steps:
  - op: apply
    manager: ci
    dryRun: true
    cluster:
    - {apiVersion: v1, kind: ResourceQuota, metadata: {name: budget}, spec: {scopes: [Terminating, BestEffort], hard: {pods: '1'}}, status: {hard: {pods: '1'}, used: {pods: '1'}}}
    input: {apiVersion: v1, kind: Pod, metadata: {name: web}, spec: {activeDeadlineSeconds: 60, containers: [{name: app, image: 'app:1', resources: {}}]}}
    expect:
      error:
        code: 403
        message: 'pods "web" is forbidden: exceeded quota: budget, requested: pods=1, used: pods=1, limited: pods=1'
  - op: apply
    manager: ci
    dryRun: true
    input: {apiVersion: v1, kind: Pod, metadata: {name: web}, spec: {activeDeadlineSeconds: 60, containers: [{name: app, image: 'app:1', resources: {requests: {cpu: 1m}}}]}}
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
                f:activeDeadlineSeconds: {}
                f:containers: {'k:{"name":"app"}': {.: {}, 'f:image': {}, 'f:name': {}, 'f:resources': {'f:requests': {'f:cpu': {}}}}}
        spec:
          containers:
          - name: app
            image: app:1
            resources: {requests: {cpu: 1m}}
            terminationMessagePath: /dev/termination-log
            terminationMessagePolicy: File
            imagePullPolicy: IfNotPresent
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
          activeDeadlineSeconds: 60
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
    input: {apiVersion: v1, kind: Pod, metadata: {name: web}, spec: {containers: [{name: app, image: 'app:1', resources: {}}]}}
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
              f:spec: {'f:containers': {'k:{"name":"app"}': {.: {}, 'f:image': {}, 'f:name': {}, 'f:resources': {}}}}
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
          priority: 0
          enableServiceLinks: true
          preemptionPolicy: PreemptLowerPriority
        status: {phase: Pending, qosClass: BestEffort}
