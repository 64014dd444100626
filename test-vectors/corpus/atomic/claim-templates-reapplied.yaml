formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: claim-templates-reapplied
  about: The server fills in the atomic volumeClaimTemplates list, so the same manifest differs from the live list.
  steps:
  - op: apply
    manager: operator
    input:
      apiVersion: apps/v1
      kind: StatefulSet
      metadata: {name: shop}
      spec:
        selector: {matchLabels: {app: shop}}
        template:
          metadata: {labels: {app: shop}}
          spec: {containers: [{name: app, image: 'example.com/shop:1'}]}
        serviceName: shop
        volumeClaimTemplates:
        - metadata: {name: data}
          spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
    expect:
      changed: true
      object:
        kind: StatefulSet
        apiVersion: apps/v1
        metadata:
          name: shop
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
          selector: {matchLabels: {app: shop}}
          template:
            metadata: {labels: {app: shop}}
            spec:
              containers:
              - name: app
                image: example.com/shop:1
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
            metadata: {name: data}
            spec:
              accessModes: [ReadWriteOnce]
              resources: {requests: {storage: 1Gi}}
              volumeMode: Filesystem
            status: {phase: Pending}
          serviceName: shop
          podManagementPolicy: OrderedReady
          updateStrategy: {type: RollingUpdate, rollingUpdate: {partition: 0}}
          revisionHistoryLimit: 10
          persistentVolumeClaimRetentionPolicy: {whenDeleted: Retain, whenScaled: Retain}
        status: {replicas: 0, availableReplicas: 0}
  - op: apply
    manager: operator
    input:
      apiVersion: apps/v1
      kind: StatefulSet
      metadata: {name: shop}
      spec:
        selector: {matchLabels: {app: shop}}
        template:
          metadata: {labels: {app: shop}}
          spec: {containers: [{name: app, image: 'example.com/shop:1'}]}
        serviceName: shop
        volumeClaimTemplates:
        - metadata: {name: data}
          spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
    expect:
      changed: false
      object:
        kind: StatefulSet
        apiVersion: apps/v1
        metadata:
          name: shop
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
          selector: {matchLabels: {app: shop}}
          template:
            metadata: {labels: {app: shop}}
            spec:
              containers:
              - name: app
                image: example.com/shop:1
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
            metadata: {name: data}
            spec:
              accessModes: [ReadWriteOnce]
              resources: {requests: {storage: 1Gi}}
              volumeMode: Filesystem
            status: {phase: Pending}
          serviceName: shop
          podManagementPolicy: OrderedReady
          updateStrategy: {type: RollingUpdate, rollingUpdate: {partition: 0}}
          revisionHistoryLimit: 10
          persistentVolumeClaimRetentionPolicy: {whenDeleted: Retain, whenScaled: Retain}
        status: {replicas: 0, availableReplicas: 0}
  - op: apply
    manager: gitops
    input:
      apiVersion: apps/v1
      kind: StatefulSet
      metadata: {name: shop}
      spec:
        selector: {matchLabels: {app: shop}}
        template:
          metadata: {labels: {app: shop}}
          spec: {containers: [{name: app, image: 'example.com/shop:1'}]}
        serviceName: shop
        volumeClaimTemplates:
        - metadata: {name: data}
          spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
    expect:
      conflicts: [{field: .spec.volumeClaimTemplates, message: conflict with "operator"}]
      message: 'Apply failed with 1 conflict: conflict with "operator": .spec.volumeClaimTemplates'
  - op: apply
    manager: gitops
    force: true
    input:
      apiVersion: apps/v1
      kind: StatefulSet
      metadata: {name: shop}
      spec:
        selector: {matchLabels: {app: shop}}
        template:
          metadata: {labels: {app: shop}}
          spec: {containers: [{name: app, image: 'example.com/shop:1'}]}
        serviceName: shop
        volumeClaimTemplates:
        - metadata: {name: data}
          spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
    expect:
      changed: true
      object:
        kind: StatefulSet
        apiVersion: apps/v1
        metadata:
          name: shop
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
          - manager: gitops
            operation: Apply
            apiVersion: apps/v1
            time: "2025-01-01T00:00:04Z"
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
          selector: {matchLabels: {app: shop}}
          template:
            metadata: {labels: {app: shop}}
            spec:
              containers:
              - name: app
                image: example.com/shop:1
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
            metadata: {name: data}
            spec:
              accessModes: [ReadWriteOnce]
              resources: {requests: {storage: 1Gi}}
              volumeMode: Filesystem
            status: {phase: Pending}
          serviceName: shop
          podManagementPolicy: OrderedReady
          updateStrategy: {type: RollingUpdate, rollingUpdate: {partition: 0}}
          revisionHistoryLimit: 10
          persistentVolumeClaimRetentionPolicy: {whenDeleted: Retain, whenScaled: Retain}
        status: {replicas: 0, availableReplicas: 0}
  - op: apply
    manager: gitops
    input:
      apiVersion: apps/v1
      kind: StatefulSet
      metadata: {name: shop}
      spec:
        selector: {matchLabels: {app: shop}}
        template:
          metadata: {labels: {app: shop}}
          spec: {containers: [{name: app, image: 'example.com/shop:1'}]}
        serviceName: shop
        volumeClaimTemplates:
        - metadata: {name: data}
          spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}}
    expect:
      error:
        code: 422
        message: 'StatefulSet.apps "shop" is invalid: spec: Forbidden: updates to statefulset spec for fields other than ''replicas'', ''ordinals'', ''template'', ''updateStrategy'', ''revisionHistoryLimit'', ''persistentVolumeClaimRetentionPolicy'' and ''minReadySeconds'' are forbidden'
        causes: [{field: spec, reason: FieldValueForbidden}]
