formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: pod-level-resources
  about: With limits for the whole Pod, its requests default to the peak of its containers, or to those limits.
  steps:
  - op: apply
    manager: a
    input:
      apiVersion: v1
      kind: Pod
      metadata: {name: x}
      spec:
        resources: {limits: {cpu: 4, memory: 1Gi}}
        initContainers:
        - {name: s, image: 'i:1', resources: {requests: {cpu: 100m}}, restartPolicy: Always}
        - {name: i, image: 'i:1', resources: {requests: {cpu: 2}}}
        containers:
        - {name: c, image: 'i:1', resources: {requests: {cpu: 500m}}}
        - {name: d, image: 'i:1', resources: {requests: {cpu: 250m}}}
    expect:
      changed: true
      object:
        kind: Pod
        apiVersion: v1
        metadata:
          name: x
          namespace: default
          managedFields:
          - manager: a
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:containers:
                  k:{"name":"c"}: {.: {}, 'f:image': {}, 'f:name': {}, 'f:resources': {'f:requests': {'f:cpu': {}}}}
                  k:{"name":"d"}: {.: {}, 'f:image': {}, 'f:name': {}, 'f:resources': {'f:requests': {'f:cpu': {}}}}
                f:initContainers:
                  k:{"name":"i"}: {.: {}, 'f:image': {}, 'f:name': {}, 'f:resources': {'f:requests': {'f:cpu': {}}}}
                  k:{"name":"s"}: {.: {}, 'f:image': {}, 'f:name': {}, 'f:resources': {'f:requests': {'f:cpu': {}}}, 'f:restartPolicy': {}}
                f:resources: {'f:limits': {'f:cpu': {}, 'f:memory': {}}}
        spec:
          initContainers:
          - name: s
            image: i:1
            resources: {requests: {cpu: 100m}}
            restartPolicy: Always
            terminationMessagePath: /dev/termination-log
            terminationMessagePolicy: File
            imagePullPolicy: IfNotPresent
          - name: i
            image: i:1
            resources: {requests: {cpu: "2"}}
            terminationMessagePath: /dev/termination-log
            terminationMessagePolicy: File
            imagePullPolicy: IfNotPresent
          containers:
          - name: c
            image: i:1
            resources: {requests: {cpu: 500m}}
            terminationMessagePath: /dev/termination-log
            terminationMessagePolicy: File
            imagePullPolicy: IfNotPresent
          - name: d
            image: i:1
            resources: {requests: {cpu: 250m}}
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
          resources: {limits: {cpu: "4", memory: 1Gi}, requests: {cpu: 2100m, memory: 1Gi}}
        status: {phase: Pending, qosClass: Burstable}
