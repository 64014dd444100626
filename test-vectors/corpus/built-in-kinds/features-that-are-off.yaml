formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: features-that-are-off
  about: Their fields are owned and dropped. An image volume takes its mounts with it.
  steps:
  - op: apply
    manager: a
    input:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: x}
      spec:
        selector: {matchLabels: {app: a}}
        template:
          metadata: {labels: {app: a}}
          spec:
            containers:
            - name: c
              image: i:1
              restartPolicy: Always
              lifecycle: {stopSignal: SIGHUP}
              volumeMounts: [{name: i, mountPath: /i}]
            volumes: [{name: i, image: {reference: r}}]
    expect:
      changed: true
      object:
        kind: Deployment
        apiVersion: apps/v1
        metadata:
          name: x
          namespace: default
          managedFields:
          - manager: a
            operation: Apply
            apiVersion: apps/v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:selector: {}
                f:template:
                  f:metadata: {'f:labels': {'f:app': {}}}
                  f:spec:
                    f:containers:
                      k:{"name":"c"}:
                        .: {}
                        f:image: {}
                        f:lifecycle: {'f:stopSignal': {}}
                        f:name: {}
                        f:restartPolicy: {}
                        f:volumeMounts: {'k:{"mountPath":"/i"}': {.: {}, 'f:mountPath': {}, 'f:name': {}}}
                    f:volumes: {'k:{"name":"i"}': {.: {}, 'f:image': {'f:reference': {}}, 'f:name': {}}}
        spec:
          replicas: 1
          selector: {matchLabels: {app: a}}
          template:
            metadata: {labels: {app: a}}
            spec:
              containers:
              - name: c
                image: i:1
                resources: {}
                terminationMessagePath: /dev/termination-log
                terminationMessagePolicy: File
                imagePullPolicy: IfNotPresent
              restartPolicy: Always
              terminationGracePeriodSeconds: 30
              dnsPolicy: ClusterFirst
              securityContext: {}
              schedulerName: default-scheduler
          strategy: {type: RollingUpdate, rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}}
          revisionHistoryLimit: 10
          progressDeadlineSeconds: 600
        status: {}
