formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: baseline
  about: The baseline level refuses a Pod that reaches into its node.
  steps:
  - op: apply
    manager: ci
    dryRun: true
    cluster:
    - {apiVersion: v1, kind: Namespace, metadata: {name: default, labels: {pod-security.kubernetes.io/enforce: baseline}}}
    input: {apiVersion: v1, kind: Pod, metadata: {name: web}, spec: {hostPID: true, containers: [{name: web, image: web}]}}
    expect:
      error:
        code: 403
        message: 'pods "web" is forbidden: violates PodSecurity "baseline:latest": host namespaces (hostPID=true)'
  - op: apply
    manager: ci
    dryRun: true
    input: {apiVersion: v1, kind: Pod, metadata: {name: web}, spec: {containers: [{name: web, image: web, securityContext: {privileged: true}}]}}
    expect:
      error:
        code: 403
        message: 'pods "web" is forbidden: violates PodSecurity "baseline:latest": privileged (container "web" must not set securityContext.privileged=true)'
  - op: apply
    manager: ci
    dryRun: true
    input: {apiVersion: v1, kind: Pod, metadata: {name: web}, spec: {volumes: [{name: root, hostPath: {path: /}}], containers: [{name: web, image: web}]}}
    expect:
      error:
        code: 403
        message: 'pods "web" is forbidden: violates PodSecurity "baseline:latest": hostPath volumes (volume "root")'
  - op: apply
    manager: ci
    dryRun: true
    input: {apiVersion: v1, kind: Pod, metadata: {name: web}, spec: {containers: [{name: web, image: web}]}}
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
            time: "2025-01-01T00:00:04Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:containers': {'k:{"name":"web"}': {.: {}, 'f:image': {}, 'f:name': {}}}}}
        spec:
          containers:
          - name: web
            image: web
            resources: {}
            terminationMessagePath: /dev/termination-log
            terminationMessagePolicy: File
            imagePullPolicy: Always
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
