formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: init-container-order
  about: The order of a keyed list when its applier inserts and reorders items around one that another manager added.
  steps:
  - op: apply
    manager: gitops
    input:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: shop}
      spec:
        selector: {matchLabels: {app: shop}}
        template:
          metadata: {labels: {app: shop}}
          spec:
            containers: [{name: app, image: 'example.com/shop:1'}]
            initContainers: [{name: migrate, image: 'example.com/migrate:1'}]
    expect:
      changed: true
      object:
        kind: Deployment
        apiVersion: apps/v1
        metadata:
          name: shop
          namespace: default
          managedFields:
          - manager: gitops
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
                    f:containers: {'k:{"name":"app"}': {.: {}, 'f:image': {}, 'f:name': {}}}
                    f:initContainers: {'k:{"name":"migrate"}': {.: {}, 'f:image': {}, 'f:name': {}}}
        spec:
          replicas: 1
          selector: {matchLabels: {app: shop}}
          template:
            metadata: {labels: {app: shop}}
            spec:
              initContainers:
              - name: migrate
                image: example.com/migrate:1
                resources: {}
                terminationMessagePath: /dev/termination-log
                terminationMessagePolicy: File
                imagePullPolicy: IfNotPresent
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
          strategy: {type: RollingUpdate, rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}}
          revisionHistoryLimit: 10
          progressDeadlineSeconds: 600
        status: {}
  - op: apply
    manager: gitops
    input:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: shop}
      spec:
        selector: {matchLabels: {app: shop}}
        template:
          metadata: {labels: {app: shop}}
          spec:
            containers: [{name: app, image: 'example.com/shop:1'}]
            initContainers:
            - {name: wait, image: 'example.com/wait:1'}
            - {name: migrate, image: 'example.com/migrate:1'}
            - {name: warm, image: 'example.com/warm:1'}
    expect:
      changed: true
      object:
        kind: Deployment
        apiVersion: apps/v1
        metadata:
          name: shop
          namespace: default
          managedFields:
          - manager: gitops
            operation: Apply
            apiVersion: apps/v1
            time: "2025-01-01T00:00:02Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:selector: {}
                f:template:
                  f:metadata: {'f:labels': {'f:app': {}}}
                  f:spec:
                    f:containers: {'k:{"name":"app"}': {.: {}, 'f:image': {}, 'f:name': {}}}
                    f:initContainers:
                      k:{"name":"migrate"}: {.: {}, 'f:image': {}, 'f:name': {}}
                      k:{"name":"wait"}: {.: {}, 'f:image': {}, 'f:name': {}}
                      k:{"name":"warm"}: {.: {}, 'f:image': {}, 'f:name': {}}
        spec:
          replicas: 1
          selector: {matchLabels: {app: shop}}
          template:
            metadata: {labels: {app: shop}}
            spec:
              initContainers:
              - name: wait
                image: example.com/wait:1
                resources: {}
                terminationMessagePath: /dev/termination-log
                terminationMessagePolicy: File
                imagePullPolicy: IfNotPresent
              - name: migrate
                image: example.com/migrate:1
                resources: {}
                terminationMessagePath: /dev/termination-log
                terminationMessagePolicy: File
                imagePullPolicy: IfNotPresent
              - name: warm
                image: example.com/warm:1
                resources: {}
                terminationMessagePath: /dev/termination-log
                terminationMessagePolicy: File
                imagePullPolicy: IfNotPresent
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
          strategy: {type: RollingUpdate, rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}}
          revisionHistoryLimit: 10
          progressDeadlineSeconds: 600
        status: {}
  - op: apply
    manager: mesh
    input:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: shop}
      spec: {template: {spec: {initContainers: [{name: proxy, image: 'example.com/proxy:1'}]}}}
    expect:
      changed: true
      object:
        kind: Deployment
        apiVersion: apps/v1
        metadata:
          name: shop
          namespace: default
          managedFields:
          - manager: gitops
            operation: Apply
            apiVersion: apps/v1
            time: "2025-01-01T00:00:02Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:selector: {}
                f:template:
                  f:metadata: {'f:labels': {'f:app': {}}}
                  f:spec:
                    f:containers: {'k:{"name":"app"}': {.: {}, 'f:image': {}, 'f:name': {}}}
                    f:initContainers:
                      k:{"name":"migrate"}: {.: {}, 'f:image': {}, 'f:name': {}}
                      k:{"name":"wait"}: {.: {}, 'f:image': {}, 'f:name': {}}
                      k:{"name":"warm"}: {.: {}, 'f:image': {}, 'f:name': {}}
          - manager: mesh
            operation: Apply
            apiVersion: apps/v1
            time: "2025-01-01T00:00:03Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:template: {'f:spec': {'f:initContainers': {'k:{"name":"proxy"}': {.: {}, 'f:image': {}, 'f:name': {}}}}}
        spec:
          replicas: 1
          selector: {matchLabels: {app: shop}}
          template:
            metadata: {labels: {app: shop}}
            spec:
              initContainers:
              - name: wait
                image: example.com/wait:1
                resources: {}
                terminationMessagePath: /dev/termination-log
                terminationMessagePolicy: File
                imagePullPolicy: IfNotPresent
              - name: migrate
                image: example.com/migrate:1
                resources: {}
                terminationMessagePath: /dev/termination-log
                terminationMessagePolicy: File
                imagePullPolicy: IfNotPresent
              - name: warm
                image: example.com/warm:1
                resources: {}
                terminationMessagePath: /dev/termination-log
                terminationMessagePolicy: File
                imagePullPolicy: IfNotPresent
              - name: proxy
                image: example.com/proxy:1
                resources: {}
                terminationMessagePath: /dev/termination-log
                terminationMessagePolicy: File
                imagePullPolicy: IfNotPresent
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
          strategy: {type: RollingUpdate, rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}}
          revisionHistoryLimit: 10
          progressDeadlineSeconds: 600
        status: {}
  - op: apply
    manager: gitops
    input:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: shop}
      spec:
        selector: {matchLabels: {app: shop}}
        template:
          metadata: {labels: {app: shop}}
          spec:
            containers: [{name: app, image: 'example.com/shop:1'}]
            initContainers:
            - {name: warm, image: 'example.com/warm:1'}
            - {name: wait, image: 'example.com/wait:1'}
            - {name: migrate, image: 'example.com/migrate:1'}
            - {name: check, image: 'example.com/check:1'}
    expect:
      changed: true
      object:
        kind: Deployment
        apiVersion: apps/v1
        metadata:
          name: shop
          namespace: default
          managedFields:
          - manager: mesh
            operation: Apply
            apiVersion: apps/v1
            time: "2025-01-01T00:00:03Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:template: {'f:spec': {'f:initContainers': {'k:{"name":"proxy"}': {.: {}, 'f:image': {}, 'f:name': {}}}}}
          - manager: gitops
            operation: Apply
            apiVersion: apps/v1
            time: "2025-01-01T00:00:04Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:selector: {}
                f:template:
                  f:metadata: {'f:labels': {'f:app': {}}}
                  f:spec:
                    f:containers: {'k:{"name":"app"}': {.: {}, 'f:image': {}, 'f:name': {}}}
                    f:initContainers:
                      k:{"name":"check"}: {.: {}, 'f:image': {}, 'f:name': {}}
                      k:{"name":"migrate"}: {.: {}, 'f:image': {}, 'f:name': {}}
                      k:{"name":"wait"}: {.: {}, 'f:image': {}, 'f:name': {}}
                      k:{"name":"warm"}: {.: {}, 'f:image': {}, 'f:name': {}}
        spec:
          replicas: 1
          selector: {matchLabels: {app: shop}}
          template:
            metadata: {labels: {app: shop}}
            spec:
              initContainers:
              - name: warm
                image: example.com/warm:1
                resources: {}
                terminationMessagePath: /dev/termination-log
                terminationMessagePolicy: File
                imagePullPolicy: IfNotPresent
              - name: proxy
                image: example.com/proxy:1
                resources: {}
                terminationMessagePath: /dev/termination-log
                terminationMessagePolicy: File
                imagePullPolicy: IfNotPresent
              - name: wait
                image: example.com/wait:1
                resources: {}
                terminationMessagePath: /dev/termination-log
                terminationMessagePolicy: File
                imagePullPolicy: IfNotPresent
              - name: migrate
                image: example.com/migrate:1
                resources: {}
                terminationMessagePath: /dev/termination-log
                terminationMessagePolicy: File
                imagePullPolicy: IfNotPresent
              - name: check
                image: example.com/check:1
                resources: {}
                terminationMessagePath: /dev/termination-log
                terminationMessagePolicy: File
                imagePullPolicy: IfNotPresent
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
          strategy: {type: RollingUpdate, rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}}
          revisionHistoryLimit: 10
          progressDeadlineSeconds: 600
        status: {}
  - op: apply
    manager: mesh
    input:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: shop}
      spec:
        template: {spec: {initContainers: [{name: proxy, image: 'example.com/proxy:1'}, {name: warm}]}}
    expect:
      changed: true
      object:
        kind: Deployment
        apiVersion: apps/v1
        metadata:
          name: shop
          namespace: default
          managedFields:
          - manager: gitops
            operation: Apply
            apiVersion: apps/v1
            time: "2025-01-01T00:00:04Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:selector: {}
                f:template:
                  f:metadata: {'f:labels': {'f:app': {}}}
                  f:spec:
                    f:containers: {'k:{"name":"app"}': {.: {}, 'f:image': {}, 'f:name': {}}}
                    f:initContainers:
                      k:{"name":"check"}: {.: {}, 'f:image': {}, 'f:name': {}}
                      k:{"name":"migrate"}: {.: {}, 'f:image': {}, 'f:name': {}}
                      k:{"name":"wait"}: {.: {}, 'f:image': {}, 'f:name': {}}
                      k:{"name":"warm"}: {.: {}, 'f:image': {}, 'f:name': {}}
          - manager: mesh
            operation: Apply
            apiVersion: apps/v1
            time: "2025-01-01T00:00:05Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:template:
                  f:spec:
                    f:initContainers:
                      k:{"name":"proxy"}: {.: {}, 'f:image': {}, 'f:name': {}}
                      k:{"name":"warm"}: {.: {}, 'f:name': {}}
        spec:
          replicas: 1
          selector: {matchLabels: {app: shop}}
          template:
            metadata: {labels: {app: shop}}
            spec:
              initContainers:
              - name: proxy
                image: example.com/proxy:1
                resources: {}
                terminationMessagePath: /dev/termination-log
                terminationMessagePolicy: File
                imagePullPolicy: IfNotPresent
              - name: wait
                image: example.com/wait:1
                resources: {}
                terminationMessagePath: /dev/termination-log
                terminationMessagePolicy: File
                imagePullPolicy: IfNotPresent
              - name: migrate
                image: example.com/migrate:1
                resources: {}
                terminationMessagePath: /dev/termination-log
                terminationMessagePolicy: File
                imagePullPolicy: IfNotPresent
              - name: check
                image: example.com/check:1
                resources: {}
                terminationMessagePath: /dev/termination-log
                terminationMessagePolicy: File
                imagePullPolicy: IfNotPresent
              - name: warm
                image: example.com/warm:1
                resources: {}
                terminationMessagePath: /dev/termination-log
                terminationMessagePolicy: File
                imagePullPolicy: IfNotPresent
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
          strategy: {type: RollingUpdate, rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}}
          revisionHistoryLimit: 10
          progressDeadlineSeconds: 600
        status: {}
