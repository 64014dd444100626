formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: scale-takes-replicas
  about: A scale write moves the replicas path to an entry with subresource scale and no time; conflicts inside the Scale name autoscaling/v1; leaving replicas out of a scale apply gives 0 and keeps the entry.
  steps:
  - op: apply
    manager: a
    input:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: x}
      spec:
        selector: {matchLabels: {k: v}}
        template: {metadata: {labels: {k: v}}, spec: {containers: [{name: c, image: i}]}}
        replicas: 1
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
                  f:metadata: {'f:labels': {'f:k': {}}}
                  f:spec: {'f:containers': {'k:{"name":"c"}': {.: {}, 'f:image': {}, 'f:name': {}}}}
        spec:
          replicas: 1
          selector: {matchLabels: {k: v}}
          template:
            metadata: {labels: {k: v}}
            spec:
              containers:
              - name: c
                image: i
                resources: {}
                terminationMessagePath: /dev/termination-log
                terminationMessagePolicy: File
                imagePullPolicy: Always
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
    manager: h
    subresource: scale
    input: {apiVersion: autoscaling/v1, kind: Scale, metadata: {name: x}, spec: {replicas: 2}}
    expect:
      conflicts: [{field: .spec.replicas, message: conflict with "a"}]
      message: 'Apply failed with 1 conflict: conflict with "a": .spec.replicas'
  - op: update
    manager: h
    subresource: scale
    input: {apiVersion: autoscaling/v1, kind: Scale, metadata: {name: x}, spec: {replicas: 2}}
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
                  f:metadata: {'f:labels': {'f:k': {}}}
                  f:spec: {'f:containers': {'k:{"name":"c"}': {.: {}, 'f:image': {}, 'f:name': {}}}}
          - manager: h
            operation: Update
            apiVersion: apps/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:replicas': {}}}
            subresource: scale
        spec:
          replicas: 2
          selector: {matchLabels: {k: v}}
          template:
            metadata: {labels: {k: v}}
            spec:
              containers:
              - name: c
                image: i
                resources: {}
                terminationMessagePath: /dev/termination-log
                terminationMessagePolicy: File
                imagePullPolicy: Always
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
    manager: a
    input:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: x}
      spec:
        selector: {matchLabels: {k: v}}
        template: {metadata: {labels: {k: v}}, spec: {containers: [{name: c, image: i}]}}
        replicas: 1
    expect:
      conflicts:
      - {field: .spec.replicas, message: conflict with "h" with subresource "scale" using apps/v1}
      message: 'Apply failed with 1 conflict: conflict with "h" with subresource "scale" using apps/v1: .spec.replicas'
  - op: apply
    manager: k
    subresource: scale
    input: {apiVersion: autoscaling/v1, kind: Scale, metadata: {name: x}, spec: {replicas: 3}}
    expect:
      conflicts:
      - field: .spec.replicas
        message: conflict with "h" with subresource "scale" using autoscaling/v1
      message: 'Apply failed with 1 conflict: conflict with "h" with subresource "scale" using autoscaling/v1: .spec.replicas'
  - op: apply
    manager: k
    subresource: scale
    force: true
    input: {apiVersion: autoscaling/v1, kind: Scale, metadata: {name: x}, spec: {replicas: 3}}
    expect:
      changed: true
      object:
        kind: Deployment
        apiVersion: apps/v1
        metadata:
          name: x
          namespace: default
          managedFields:
          - manager: k
            operation: Apply
            apiVersion: apps/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:replicas': {}}}
            subresource: scale
          - manager: a
            operation: Apply
            apiVersion: apps/v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:selector: {}
                f:template:
                  f:metadata: {'f:labels': {'f:k': {}}}
                  f:spec: {'f:containers': {'k:{"name":"c"}': {.: {}, 'f:image': {}, 'f:name': {}}}}
        spec:
          replicas: 3
          selector: {matchLabels: {k: v}}
          template:
            metadata: {labels: {k: v}}
            spec:
              containers:
              - name: c
                image: i
                resources: {}
                terminationMessagePath: /dev/termination-log
                terminationMessagePolicy: File
                imagePullPolicy: Always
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
    manager: k
    subresource: scale
    input: {apiVersion: autoscaling/v1, kind: Scale, metadata: {name: x}, spec: {}}
    expect:
      changed: true
      object:
        kind: Deployment
        apiVersion: apps/v1
        metadata:
          name: x
          namespace: default
          managedFields:
          - manager: k
            operation: Apply
            apiVersion: apps/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:replicas': {}}}
            subresource: scale
          - manager: a
            operation: Apply
            apiVersion: apps/v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:selector: {}
                f:template:
                  f:metadata: {'f:labels': {'f:k': {}}}
                  f:spec: {'f:containers': {'k:{"name":"c"}': {.: {}, 'f:image': {}, 'f:name': {}}}}
        spec:
          replicas: 0
          selector: {matchLabels: {k: v}}
          template:
            metadata: {labels: {k: v}}
            spec:
              containers:
              - name: c
                image: i
                resources: {}
                terminationMessagePath: /dev/termination-log
                terminationMessagePolicy: File
                imagePullPolicy: Always
              restartPolicy: Always
              terminationGracePeriodSeconds: 30
              dnsPolicy: ClusterFirst
              securityContext: {}
              schedulerName: default-scheduler
          strategy: {type: RollingUpdate, rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}}
          revisionHistoryLimit: 10
          progressDeadlineSeconds: 600
        status: {}
