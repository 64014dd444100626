formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: windows
  about: A Windows Pod is spared the controls that only Linux has.
  steps:
  - op: apply
    manager: ci
    dryRun: true
    cluster:
    - {apiVersion: v1, kind: Namespace, metadata: {name: default, labels: {pod-security.kubernetes.io/enforce: restricted}}}
    input: {apiVersion: v1, kind: Pod, metadata: {name: web}, spec: {os: {name: windows}, containers: [{name: web, image: web, securityContext: {runAsNonRoot: true}}]}}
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
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:containers: {'k:{"name":"web"}': {.: {}, 'f:image': {}, 'f:name': {}, 'f:securityContext': {'f:runAsNonRoot': {}}}}
                f:os: {'f:name': {}}
        spec:
          containers:
          - name: web
            image: web
            resources: {}
            terminationMessagePath: /dev/termination-log
            terminationMessagePolicy: File
            imagePullPolicy: Always
            securityContext: {runAsNonRoot: true}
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
          os: {name: windows}
        status: {phase: Pending, qosClass: BestEffort}
