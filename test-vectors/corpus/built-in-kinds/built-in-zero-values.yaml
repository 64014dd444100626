formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: built-in-zero-values
  about: 'A creator owns defaults and zero values such as resources: {}, but no struct that the empty object already has; an applier of zero values owns paths that are not stored.'
  steps:
  - op: create
    manager: u
    input:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: x}
      spec:
        selector: {matchLabels: {k: v}}
        template: {metadata: {labels: {k: v}}, spec: {containers: [{name: c, image: i}]}}
    expect:
      changed: true
      object:
        kind: Deployment
        apiVersion: apps/v1
        metadata:
          name: x
          namespace: default
          managedFields:
          - manager: u
            operation: Update
            apiVersion: apps/v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:progressDeadlineSeconds: {}
                f:replicas: {}
                f:revisionHistoryLimit: {}
                f:selector: {}
                f:strategy: {'f:rollingUpdate': {.: {}, 'f:maxSurge': {}, 'f:maxUnavailable': {}}, 'f:type': {}}
                f:template:
                  f:metadata: {'f:labels': {.: {}, 'f:k': {}}}
                  f:spec:
                    f:containers:
                      k:{"name":"c"}:
                        .: {}
                        f:image: {}
                        f:imagePullPolicy: {}
                        f:name: {}
                        f:resources: {}
                        f:terminationMessagePath: {}
                        f:terminationMessagePolicy: {}
                    f:dnsPolicy: {}
                    f:restartPolicy: {}
                    f:schedulerName: {}
                    f:securityContext: {}
                    f:terminationGracePeriodSeconds: {}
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
    manager: a
    input:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: x}
      spec: {paused: false, template: {spec: {hostNetwork: false, nodeName: "", tolerations: []}}}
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
            time: "2025-01-01T00:00:02Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:spec: {'f:paused': {}, 'f:template': {'f:spec': {'f:hostNetwork': {}, 'f:nodeName': {}, 'f:tolerations': {}}}}
          - manager: u
            operation: Update
            apiVersion: apps/v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:progressDeadlineSeconds: {}
                f:replicas: {}
                f:revisionHistoryLimit: {}
                f:selector: {}
                f:strategy: {'f:rollingUpdate': {.: {}, 'f:maxSurge': {}, 'f:maxUnavailable': {}}, 'f:type': {}}
                f:template:
                  f:metadata: {'f:labels': {.: {}, 'f:k': {}}}
                  f:spec:
                    f:containers:
                      k:{"name":"c"}:
                        .: {}
                        f:image: {}
                        f:imagePullPolicy: {}
                        f:name: {}
                        f:resources: {}
                        f:terminationMessagePath: {}
                        f:terminationMessagePolicy: {}
                    f:dnsPolicy: {}
                    f:restartPolicy: {}
                    f:schedulerName: {}
                    f:securityContext: {}
                    f:terminationGracePeriodSeconds: {}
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
    manager: a
    input:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: x}
      spec: {paused: false, template: {spec: {hostNetwork: false, nodeName: "", tolerations: []}}}
    expect:
      changed: false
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
            time: "2025-01-01T00:00:02Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:spec: {'f:paused': {}, 'f:template': {'f:spec': {'f:hostNetwork': {}, 'f:nodeName': {}, 'f:tolerations': {}}}}
          - manager: u
            operation: Update
            apiVersion: apps/v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:progressDeadlineSeconds: {}
                f:replicas: {}
                f:revisionHistoryLimit: {}
                f:selector: {}
                f:strategy: {'f:rollingUpdate': {.: {}, 'f:maxSurge': {}, 'f:maxUnavailable': {}}, 'f:type': {}}
                f:template:
                  f:metadata: {'f:labels': {.: {}, 'f:k': {}}}
                  f:spec:
                    f:containers:
                      k:{"name":"c"}:
                        .: {}
                        f:image: {}
                        f:imagePullPolicy: {}
                        f:name: {}
                        f:resources: {}
                        f:terminationMessagePath: {}
                        f:terminationMessagePolicy: {}
                    f:dnsPolicy: {}
                    f:restartPolicy: {}
                    f:schedulerName: {}
                    f:securityContext: {}
                    f:terminationGracePeriodSeconds: {}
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
    manager: b
    input: {apiVersion: apps/v1, kind: Deployment, metadata: {name: x}, spec: {paused: true}}
    expect:
      conflicts: [{field: .spec.paused, message: conflict with "a"}]
      message: 'Apply failed with 1 conflict: conflict with "a": .spec.paused'
