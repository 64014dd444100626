formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: workload
  about: A workload is never refused. It draws a warning of the enforced level.
  steps:
  - op: apply
    manager: ci
    dryRun: true
    cluster:
    - {apiVersion: v1, kind: Namespace, metadata: {name: default, labels: {pod-security.kubernetes.io/enforce: baseline}}}
    input: {apiVersion: apps/v1, kind: Deployment, metadata: {name: web}, spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {hostIPC: true, containers: [{name: web, image: web}]}}}}
    expect:
      warnings: ['would violate PodSecurity "baseline:latest": host namespaces (hostIPC=true)']
      object:
        kind: Deployment
        apiVersion: apps/v1
        metadata:
          name: web
          namespace: default
          managedFields:
          - manager: ci
            operation: Apply
            apiVersion: apps/v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:selector: {}
                f:template:
                  f:metadata: {'f:labels': {'f:app': {}}}
                  f:spec: {'f:containers': {'k:{"name":"web"}': {.: {}, 'f:image': {}, 'f:name': {}}}, 'f:hostIPC': {}}
        spec:
          replicas: 1
          selector: {matchLabels: {app: web}}
          template:
            metadata: {labels: {app: web}}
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
              hostIPC: true
              securityContext: {}
              schedulerName: default-scheduler
          strategy: {type: RollingUpdate, rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}}
          revisionHistoryLimit: 10
          progressDeadlineSeconds: 600
        status: {}
