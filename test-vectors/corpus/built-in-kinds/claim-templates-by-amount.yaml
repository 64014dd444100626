formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: claim-templates-by-amount
  about: Claim templates are immutable, but another spelling of an amount is no change.
  steps:
  - op: apply
    manager: a
    input:
      apiVersion: apps/v1
      kind: StatefulSet
      metadata: {name: x}
      spec:
        selector: {matchLabels: {app: a}}
        template: {metadata: {labels: {app: a}}, spec: {containers: [{name: c, image: 'i:1'}]}}
        volumeClaimTemplates:
        - metadata: {name: d}
          spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
    expect:
      changed: true
      object:
        kind: StatefulSet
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
                  f:spec: {'f:containers': {'k:{"name":"c"}': {.: {}, 'f:image': {}, 'f:name': {}}}}
                f:volumeClaimTemplates: {}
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
          volumeClaimTemplates:
          - kind: PersistentVolumeClaim
            apiVersion: v1
            metadata: {name: d}
            spec:
              accessModes: [ReadWriteOnce]
              resources: {requests: {storage: 1Gi}}
              volumeMode: Filesystem
            status: {phase: Pending}
          serviceName: ""
          podManagementPolicy: OrderedReady
          updateStrategy: {type: RollingUpdate, rollingUpdate: {partition: 0}}
          revisionHistoryLimit: 10
          persistentVolumeClaimRetentionPolicy: {whenDeleted: Retain, whenScaled: Retain}
        status: {replicas: 0, availableReplicas: 0}
  - op: apply
    manager: a
    input:
      apiVersion: apps/v1
      kind: StatefulSet
      metadata: {name: x}
      spec:
        selector: {matchLabels: {app: a}}
        template: {metadata: {labels: {app: a}}, spec: {containers: [{name: c, image: 'i:1'}]}}
        volumeClaimTemplates:
        - metadata: {name: d}
          spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: "1073741824"}}}
    expect:
      changed: true
      object:
        kind: StatefulSet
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
                  f:spec: {'f:containers': {'k:{"name":"c"}': {.: {}, 'f:image': {}, 'f:name': {}}}}
                f:volumeClaimTemplates: {}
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
          volumeClaimTemplates:
          - kind: PersistentVolumeClaim
            apiVersion: v1
            metadata: {name: d}
            spec:
              accessModes: [ReadWriteOnce]
              resources: {requests: {storage: "1073741824"}}
              volumeMode: Filesystem
            status: {phase: Pending}
          serviceName: ""
          podManagementPolicy: OrderedReady
          updateStrategy: {type: RollingUpdate, rollingUpdate: {partition: 0}}
          revisionHistoryLimit: 10
          persistentVolumeClaimRetentionPolicy: {whenDeleted: Retain, whenScaled: Retain}
        status: {replicas: 0, availableReplicas: 0}
  - op: apply
    manager: a
    input:
      apiVersion: apps/v1
      kind: StatefulSet
      metadata: {name: x}
      spec:
        selector: {matchLabels: {app: a}}
        template: {metadata: {labels: {app: a}}, spec: {containers: [{name: c, image: 'i:1'}]}}
        volumeClaimTemplates:
        - metadata: {name: d}
          spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}}
    expect:
      error:
        code: 422
        message: 'StatefulSet.apps "x" is invalid: spec: Forbidden: updates to statefulset spec for fields other than ''replicas'', ''ordinals'', ''template'', ''updateStrategy'', ''revisionHistoryLimit'', ''persistentVolumeClaimRetentionPolicy'' and ''minReadySeconds'' are forbidden'
        causes: [{field: spec, reason: FieldValueForbidden}]
