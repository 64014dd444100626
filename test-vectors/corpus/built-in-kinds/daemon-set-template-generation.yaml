formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: daemon-set-template-generation
  about: An annotation counts the templates.
  steps:
  - op: create
    manager: u
    input:
      apiVersion: apps/v1
      kind: DaemonSet
      metadata: {name: x}
      spec:
        selector: {matchLabels: {app: a}}
        template: {metadata: {labels: {app: a}}, spec: {containers: [{name: c, image: 'i:1'}]}}
    expect:
      changed: true
      object:
        kind: DaemonSet
        apiVersion: apps/v1
        metadata:
          name: x
          namespace: default
          annotations: {deprecated.daemonset.template.generation: "1"}
          managedFields:
          - manager: u
            operation: Update
            apiVersion: apps/v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:metadata: {'f:annotations': {.: {}, 'f:deprecated.daemonset.template.generation': {}}}
              f:spec:
                f:revisionHistoryLimit: {}
                f:selector: {}
                f:template:
                  f:metadata: {'f:labels': {.: {}, 'f:app': {}}}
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
                f:updateStrategy: {'f:rollingUpdate': {.: {}, 'f:maxSurge': {}, 'f:maxUnavailable': {}}, 'f:type': {}}
        spec:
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
          updateStrategy: {type: RollingUpdate, rollingUpdate: {maxUnavailable: 1, maxSurge: 0}}
          revisionHistoryLimit: 10
        status: {currentNumberScheduled: 0, numberMisscheduled: 0, desiredNumberScheduled: 0, numberReady: 0}
  - op: update
    manager: u
    input:
      apiVersion: apps/v1
      kind: DaemonSet
      metadata: {name: x}
      spec:
        selector: {matchLabels: {app: a}}
        template: {metadata: {labels: {app: a}}, spec: {containers: [{name: c, image: 'i:2'}]}}
    expect:
      changed: true
      object:
        kind: DaemonSet
        apiVersion: apps/v1
        metadata:
          name: x
          namespace: default
          annotations: {deprecated.daemonset.template.generation: "2"}
          managedFields:
          - manager: u
            operation: Update
            apiVersion: apps/v1
            time: "2025-01-01T00:00:02Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:metadata: {'f:annotations': {.: {}, 'f:deprecated.daemonset.template.generation': {}}}
              f:spec:
                f:revisionHistoryLimit: {}
                f:selector: {}
                f:template:
                  f:metadata: {'f:labels': {.: {}, 'f:app': {}}}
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
                f:updateStrategy: {'f:rollingUpdate': {.: {}, 'f:maxSurge': {}, 'f:maxUnavailable': {}}, 'f:type': {}}
        spec:
          selector: {matchLabels: {app: a}}
          template:
            metadata: {labels: {app: a}}
            spec:
              containers:
              - name: c
                image: i:2
                resources: {}
                terminationMessagePath: /dev/termination-log
                terminationMessagePolicy: File
                imagePullPolicy: IfNotPresent
              restartPolicy: Always
              terminationGracePeriodSeconds: 30
              dnsPolicy: ClusterFirst
              securityContext: {}
              schedulerName: default-scheduler
          updateStrategy: {type: RollingUpdate, rollingUpdate: {maxUnavailable: 1, maxSurge: 0}}
          revisionHistoryLimit: 10
        status: {currentNumberScheduled: 0, numberMisscheduled: 0, desiredNumberScheduled: 0, numberReady: 0}
  - op: apply
    manager: a
    input:
      apiVersion: apps/v1
      kind: DaemonSet
      metadata: {name: x}
      spec:
        selector: {matchLabels: {app: a}}
        template: {metadata: {labels: {app: a}}, spec: {containers: [{name: c, image: 'i:3'}]}}
        updateStrategy: {type: OnDelete}
    force: true
    expect:
      changed: true
      object:
        kind: DaemonSet
        apiVersion: apps/v1
        metadata:
          name: x
          namespace: default
          annotations: {deprecated.daemonset.template.generation: "3"}
          managedFields:
          - manager: a
            operation: Apply
            apiVersion: apps/v1
            time: "2025-01-01T00:00:03Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:selector: {}
                f:template:
                  f:metadata: {'f:labels': {'f:app': {}}}
                  f:spec: {'f:containers': {'k:{"name":"c"}': {.: {}, 'f:image': {}, 'f:name': {}}}}
                f:updateStrategy: {'f:type': {}}
          - manager: u
            operation: Update
            apiVersion: apps/v1
            time: "2025-01-01T00:00:02Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:metadata: {'f:annotations': {.: {}, 'f:deprecated.daemonset.template.generation': {}}}
              f:spec:
                f:revisionHistoryLimit: {}
                f:selector: {}
                f:template:
                  f:metadata: {'f:labels': {.: {}, 'f:app': {}}}
                  f:spec:
                    f:containers:
                      k:{"name":"c"}:
                        .: {}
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
                f:updateStrategy: {'f:rollingUpdate': {.: {}, 'f:maxSurge': {}, 'f:maxUnavailable': {}}}
        spec:
          selector: {matchLabels: {app: a}}
          template:
            metadata: {labels: {app: a}}
            spec:
              containers:
              - name: c
                image: i:3
                resources: {}
                terminationMessagePath: /dev/termination-log
                terminationMessagePolicy: File
                imagePullPolicy: IfNotPresent
              restartPolicy: Always
              terminationGracePeriodSeconds: 30
              dnsPolicy: ClusterFirst
              securityContext: {}
              schedulerName: default-scheduler
          updateStrategy: {type: OnDelete, rollingUpdate: {maxUnavailable: 1, maxSurge: 0}}
          revisionHistoryLimit: 10
        status: {currentNumberScheduled: 0, numberMisscheduled: 0, desiredNumberScheduled: 0, numberReady: 0}
