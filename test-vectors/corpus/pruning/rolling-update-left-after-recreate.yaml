formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: rolling-update-left-after-recreate
  about: The defaulted rollingUpdate block belongs to nobody and stands in the way of a switch to Recreate.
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
          spec: {containers: [{name: app, image: 'example.com/shop:1'}]}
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
                  f:spec: {'f:containers': {'k:{"name":"app"}': {.: {}, 'f:image': {}, 'f:name': {}}}}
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
          spec: {containers: [{name: app, image: 'example.com/shop:1'}]}
        strategy: {type: Recreate}
    expect:
      error:
        code: 422
        message: 'Deployment.apps "shop" is invalid: spec.strategy.rollingUpdate: Forbidden: may not be specified when strategy `type` is ''Recreate'''
        causes: [{field: spec.strategy.rollingUpdate, reason: FieldValueForbidden}]
  - op: apply
    manager: gitops
    force: true
    input:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: shop}
      spec:
        selector: {matchLabels: {app: shop}}
        template:
          metadata: {labels: {app: shop}}
          spec: {containers: [{name: app, image: 'example.com/shop:1'}]}
        strategy: {type: Recreate}
    expect:
      error:
        code: 422
        message: 'Deployment.apps "shop" is invalid: spec.strategy.rollingUpdate: Forbidden: may not be specified when strategy `type` is ''Recreate'''
        causes: [{field: spec.strategy.rollingUpdate, reason: FieldValueForbidden}]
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
          spec: {containers: [{name: app, image: 'example.com/shop:1'}]}
        strategy: {type: Recreate, rollingUpdate: null}
    expect:
      error:
        code: 422
        message: 'Deployment.apps "shop" is invalid: spec.strategy.rollingUpdate: Forbidden: may not be specified when strategy `type` is ''Recreate'''
        causes: [{field: spec.strategy.rollingUpdate, reason: FieldValueForbidden}]
  - op: strategic-patch
    manager: kubectl-patch
    input: {spec: {strategy: {$retainKeys: [type], type: Recreate}}}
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
                  f:spec: {'f:containers': {'k:{"name":"app"}': {.: {}, 'f:image': {}, 'f:name': {}}}}
          - manager: kubectl-patch
            operation: Update
            apiVersion: apps/v1
            time: "2025-01-01T00:00:05Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:strategy': {'f:type': {}}}}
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
          strategy: {type: Recreate}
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
          spec: {containers: [{name: app, image: 'example.com/shop:1'}]}
        strategy: {type: Recreate}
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
                f:strategy: {'f:type': {}}
                f:template:
                  f:metadata: {'f:labels': {'f:app': {}}}
                  f:spec: {'f:containers': {'k:{"name":"app"}': {.: {}, 'f:image': {}, 'f:name': {}}}}
          - manager: kubectl-patch
            operation: Update
            apiVersion: apps/v1
            time: "2025-01-01T00:00:05Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:strategy': {'f:type': {}}}}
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
          strategy: {type: Recreate}
          revisionHistoryLimit: 10
          progressDeadlineSeconds: 600
        status: {}
