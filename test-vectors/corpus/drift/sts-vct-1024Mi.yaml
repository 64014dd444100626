formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: sts-vct-1024Mi
  about: A quantity inside the atomic claim templates changes no content, however it is spelt.
  steps:
  - op: apply
    manager: operator
    force: true
    input:
      apiVersion: apps/v1
      kind: StatefulSet
      metadata: {name: x}
      spec:
        selector: {matchLabels: {app: a}}
        template: {metadata: {labels: {app: a}}, spec: {containers: [{name: app, image: 'nginx:1.27'}]}}
        serviceName: s
        volumeClaimTemplates:
        - metadata: {name: d}
          spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1024Mi}}}
    expect:
      changed: true
      object:
        kind: StatefulSet
        apiVersion: apps/v1
        metadata:
          name: x
          namespace: default
          managedFields:
          - manager: operator
            operation: Apply
            apiVersion: apps/v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:selector: {}
                f:serviceName: {}
                f:template:
                  f:metadata: {'f:labels': {'f:app': {}}}
                  f:spec: {'f:containers': {'k:{"name":"app"}': {.: {}, 'f:image': {}, 'f:name': {}}}}
                f:volumeClaimTemplates: {}
        spec:
          replicas: 1
          selector: {matchLabels: {app: a}}
          template:
            metadata: {labels: {app: a}}
            spec:
              containers:
              - name: app
                image: nginx:1.27
                resources: {}
                terminationMessagePath: /dev/termination-log
                terminationMessagePolicy: File
                imagePullPolicy: IfNotPresent
              restartPolicy: Always
              terminationGracePeriodSeconds: 30
              dnsPolicy: ClusterFirst
              securityContext: {}
              schedulerName: default-scheduler
          volumeClaimTemplates:
          - kind: PersistentVolumeClaim
            apiVersion: v1
            metadata: {name: d}
            spec:
              accessModes: [ReadWriteOnce]
              resources: {requests: {storage: 1Gi}}
              volumeMode: Filesystem
            status: {phase: Pending}
          serviceName: s
          podManagementPolicy: OrderedReady
          updateStrategy: {type: RollingUpdate, rollingUpdate: {partition: 0}}
          revisionHistoryLimit: 10
          persistentVolumeClaimRetentionPolicy: {whenDeleted: Retain, whenScaled: Retain}
        status: {replicas: 0, availableReplicas: 0}
  - op: apply
    manager: operator
    force: true
    input:
      apiVersion: apps/v1
      kind: StatefulSet
      metadata: {name: x}
      spec:
        selector: {matchLabels: {app: a}}
        template: {metadata: {labels: {app: a}}, spec: {containers: [{name: app, image: 'nginx:1.27'}]}}
        serviceName: s
        volumeClaimTemplates:
        - metadata: {name: d}
          spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1024Mi}}}
    expect:
      changed: false
      object:
        kind: StatefulSet
        apiVersion: apps/v1
        metadata:
          name: x
          namespace: default
          managedFields:
          - manager: operator
            operation: Apply
            apiVersion: apps/v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:selector: {}
                f:serviceName: {}
                f:template:
                  f:metadata: {'f:labels': {'f:app': {}}}
                  f:spec: {'f:containers': {'k:{"name":"app"}': {.: {}, 'f:image': {}, 'f:name': {}}}}
                f:volumeClaimTemplates: {}
        spec:
          replicas: 1
          selector: {matchLabels: {app: a}}
          template:
            metadata: {labels: {app: a}}
            spec:
              containers:
              - name: app
                image: nginx:1.27
                resources: {}
                terminationMessagePath: /dev/termination-log
                terminationMessagePolicy: File
                imagePullPolicy: IfNotPresent
              restartPolicy: Always
              terminationGracePeriodSeconds: 30
              dnsPolicy: ClusterFirst
              securityContext: {}
              schedulerName: default-scheduler
          volumeClaimTemplates:
          - kind: PersistentVolumeClaim
            apiVersion: v1
            metadata: {name: d}
            spec:
              accessModes: [ReadWriteOnce]
              resources: {requests: {storage: 1Gi}}
              volumeMode: Filesystem
            status: {phase: Pending}
          serviceName: s
          podManagementPolicy: OrderedReady
          updateStrategy: {type: RollingUpdate, rollingUpdate: {partition: 0}}
          revisionHistoryLimit: 10
          persistentVolumeClaimRetentionPolicy: {whenDeleted: Retain, whenScaled: Retain}
        status: {replicas: 0, availableReplicas: 0}
