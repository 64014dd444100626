formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: scale-dry-run
  about: A dry run through scale answers with the Scale.
  steps:
  - op: apply
    manager: a
    input:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: x}
      spec:
        selector:
          matchLabels: {app: a}
          matchExpressions: [{key: z, operator: NotIn, values: [q, p]}, {key: b, operator: DoesNotExist}]
        template: {metadata: {labels: {app: a}}, spec: {containers: [{name: c, image: 'i:1'}]}}
        replicas: 2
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
                f:replicas: {}
                f:selector: {}
                f:template:
                  f:metadata: {'f:labels': {'f:app': {}}}
                  f:spec: {'f:containers': {'k:{"name":"c"}': {.: {}, 'f:image': {}, 'f:name': {}}}}
        spec:
          replicas: 2
          selector:
            matchLabels: {app: a}
            matchExpressions: [{key: z, operator: NotIn, values: [q, p]}, {key: b, operator: DoesNotExist}]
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
  - op: merge-patch
    manager: hpa
    input: {spec: {replicas: 3}}
    subresource: scale
    dryRun: true
    expect:
      object:
        kind: Scale
        apiVersion: autoscaling/v1
        metadata: {name: x, namespace: default}
        spec: {replicas: 3}
        status: {replicas: 0, selector: 'app=a,!b,z notin (p,q)'}
  - op: merge-patch
    manager: hpa
    input: {spec: {replicas: -1}}
    subresource: scale
    expect:
      error:
        code: 422
        message: 'Scale.autoscaling "x" is invalid: spec.replicas: Invalid value: -1: must be greater than or equal to 0'
        causes: [{field: spec.replicas, reason: FieldValueInvalid}]
  - op: strategic-patch
    manager: hpa
    input: {spec: {replicas: 4}}
    subresource: scale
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
                  f:spec: {'f:containers': {'k:{"name":"c"}': {.: {}, 'f:image': {}, 'f:name': {}}}}
          - manager: hpa
            operation: Update
            apiVersion: apps/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:replicas': {}}}
            subresource: scale
        spec:
          replicas: 4
          selector:
            matchLabels: {app: a}
            matchExpressions: [{key: z, operator: NotIn, values: [q, p]}, {key: b, operator: DoesNotExist}]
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
  - op: json-patch
    manager: hpa
    input: [{op: replace, path: /spec/replicas, value: 5}]
    subresource: scale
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
                  f:spec: {'f:containers': {'k:{"name":"c"}': {.: {}, 'f:image': {}, 'f:name': {}}}}
          - manager: hpa
            operation: Update
            apiVersion: apps/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:replicas': {}}}
            subresource: scale
        spec:
          replicas: 5
          selector:
            matchLabels: {app: a}
            matchExpressions: [{key: z, operator: NotIn, values: [q, p]}, {key: b, operator: DoesNotExist}]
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
