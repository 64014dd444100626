formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: client-retain-keys
  about: A retainKeys struct loses every key that the manifest lacks, even one that was never in last-applied.
  steps:
  - op: client-apply
    manager: kubectl-client-side-apply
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
          annotations:
            kubectl.kubernetes.io/last-applied-configuration: |
              {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"name":"x","namespace":"default"},"spec":{"selector":{"matchLabels":{"k":"v"}},"template":{"metadata":{"labels":{"k":"v"}},"spec":{"containers":[{"image":"i","name":"c"}]}}}}
          managedFields:
          - manager: kubectl-client-side-apply
            operation: Update
            apiVersion: apps/v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:metadata: {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}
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
  - op: client-apply
    manager: kubectl-client-side-apply
    input:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: x}
      spec:
        selector: {matchLabels: {k: v}}
        template: {metadata: {labels: {k: v}}, spec: {containers: [{name: c, image: i}]}}
        strategy: {type: Recreate}
    expect:
      changed: true
      object:
        kind: Deployment
        apiVersion: apps/v1
        metadata:
          name: x
          namespace: default
          annotations:
            kubectl.kubernetes.io/last-applied-configuration: |
              {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"name":"x","namespace":"default"},"spec":{"selector":{"matchLabels":{"k":"v"}},"strategy":{"type":"Recreate"},"template":{"metadata":{"labels":{"k":"v"}},"spec":{"containers":[{"image":"i","name":"c"}]}}}}
          managedFields:
          - manager: kubectl-client-side-apply
            operation: Update
            apiVersion: apps/v1
            time: "2025-01-01T00:00:02Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:metadata: {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}
              f:spec:
                f:progressDeadlineSeconds: {}
                f:replicas: {}
                f:revisionHistoryLimit: {}
                f:selector: {}
                f:strategy: {'f:type': {}}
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
          strategy: {type: Recreate}
          revisionHistoryLimit: 10
          progressDeadlineSeconds: 600
        status: {}
