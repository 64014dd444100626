formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: duplicate-env-removed-by-client-apply
  about: Deleting one of two same-named env vars from a client-side applied manifest, then applying it again.
  steps:
  - op: client-apply
    manager: kubectl-client-side-apply
    input:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: shop}
      spec:
        selector: {matchLabels: {app: shop}}
        template:
          metadata: {labels: {app: shop}}
          spec:
            containers:
            - name: app
              image: example.com/shop:1
              env: [{name: MODE, value: a}, {name: REGION, value: eu}, {name: MODE, value: b}]
    expect:
      changed: true
      object:
        kind: Deployment
        apiVersion: apps/v1
        metadata:
          name: shop
          namespace: default
          annotations:
            kubectl.kubernetes.io/last-applied-configuration: |
              {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"name":"shop","namespace":"default"},"spec":{"selector":{"matchLabels":{"app":"shop"}},"template":{"metadata":{"labels":{"app":"shop"}},"spec":{"containers":[{"env":[{"name":"MODE","value":"a"},{"name":"REGION","value":"eu"},{"name":"MODE","value":"b"}],"image":"example.com/shop:1","name":"app"}]}}}}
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
                  f:metadata: {'f:labels': {.: {}, 'f:app': {}}}
                  f:spec:
                    f:containers:
                      k:{"name":"app"}:
                        .: {}
                        f:env: {.: {}, 'k:{"name":"MODE"}': {}, 'k:{"name":"REGION"}': {.: {}, 'f:name': {}, 'f:value': {}}}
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
          selector: {matchLabels: {app: shop}}
          template:
            metadata: {labels: {app: shop}}
            spec:
              containers:
              - name: app
                image: example.com/shop:1
                env: [{name: MODE, value: a}, {name: REGION, value: eu}, {name: MODE, value: b}]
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
  - op: client-apply
    manager: kubectl-client-side-apply
    input:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: shop}
      spec:
        selector: {matchLabels: {app: shop}}
        template:
          metadata: {labels: {app: shop}}
          spec:
            containers:
            - name: app
              image: example.com/shop:1
              env: [{name: REGION, value: eu}, {name: MODE, value: b}]
    expect:
      changed: true
      object:
        kind: Deployment
        apiVersion: apps/v1
        metadata:
          name: shop
          namespace: default
          annotations:
            kubectl.kubernetes.io/last-applied-configuration: |
              {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"name":"shop","namespace":"default"},"spec":{"selector":{"matchLabels":{"app":"shop"}},"template":{"metadata":{"labels":{"app":"shop"}},"spec":{"containers":[{"env":[{"name":"REGION","value":"eu"},{"name":"MODE","value":"b"}],"image":"example.com/shop:1","name":"app"}]}}}}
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
                f:strategy: {'f:rollingUpdate': {.: {}, 'f:maxSurge': {}, 'f:maxUnavailable': {}}, 'f:type': {}}
                f:template:
                  f:metadata: {'f:labels': {.: {}, 'f:app': {}}}
                  f:spec:
                    f:containers:
                      k:{"name":"app"}:
                        .: {}
                        f:env: {.: {}, 'k:{"name":"REGION"}': {.: {}, 'f:name': {}, 'f:value': {}}}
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
          selector: {matchLabels: {app: shop}}
          template:
            metadata: {labels: {app: shop}}
            spec:
              containers:
              - name: app
                image: example.com/shop:1
                env: [{name: REGION, value: eu}]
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
  - op: client-apply
    manager: kubectl-client-side-apply
    input:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: shop}
      spec:
        selector: {matchLabels: {app: shop}}
        template:
          metadata: {labels: {app: shop}}
          spec:
            containers:
            - name: app
              image: example.com/shop:1
              env: [{name: REGION, value: eu}, {name: MODE, value: b}]
    expect:
      changed: true
      object:
        kind: Deployment
        apiVersion: apps/v1
        metadata:
          name: shop
          namespace: default
          annotations:
            kubectl.kubernetes.io/last-applied-configuration: |
              {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"name":"shop","namespace":"default"},"spec":{"selector":{"matchLabels":{"app":"shop"}},"template":{"metadata":{"labels":{"app":"shop"}},"spec":{"containers":[{"env":[{"name":"REGION","value":"eu"},{"name":"MODE","value":"b"}],"image":"example.com/shop:1","name":"app"}]}}}}
          managedFields:
          - manager: kubectl-client-side-apply
            operation: Update
            apiVersion: apps/v1
            time: "2025-01-01T00:00:03Z"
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
                  f:metadata: {'f:labels': {.: {}, 'f:app': {}}}
                  f:spec:
                    f:containers:
                      k:{"name":"app"}:
                        .: {}
                        f:env:
                          .: {}
                          k:{"name":"MODE"}: {.: {}, 'f:name': {}, 'f:value': {}}
                          k:{"name":"REGION"}: {.: {}, 'f:name': {}, 'f:value': {}}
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
          selector: {matchLabels: {app: shop}}
          template:
            metadata: {labels: {app: shop}}
            spec:
              containers:
              - name: app
                image: example.com/shop:1
                env: [{name: REGION, value: eu}, {name: MODE, value: b}]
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
  - op: client-apply
    manager: kubectl-client-side-apply
    input:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: shop}
      spec:
        selector: {matchLabels: {app: shop}}
        template:
          metadata: {labels: {app: shop}}
          spec:
            containers:
            - name: app
              image: example.com/shop:1
              env: [{name: REGION, value: eu}, {name: MODE, value: b}]
    expect:
      changed: false
      object:
        kind: Deployment
        apiVersion: apps/v1
        metadata:
          name: shop
          namespace: default
          annotations:
            kubectl.kubernetes.io/last-applied-configuration: |
              {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"name":"shop","namespace":"default"},"spec":{"selector":{"matchLabels":{"app":"shop"}},"template":{"metadata":{"labels":{"app":"shop"}},"spec":{"containers":[{"env":[{"name":"REGION","value":"eu"},{"name":"MODE","value":"b"}],"image":"example.com/shop:1","name":"app"}]}}}}
          managedFields:
          - manager: kubectl-client-side-apply
            operation: Update
            apiVersion: apps/v1
            time: "2025-01-01T00:00:03Z"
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
                  f:metadata: {'f:labels': {.: {}, 'f:app': {}}}
                  f:spec:
                    f:containers:
                      k:{"name":"app"}:
                        .: {}
                        f:env:
                          .: {}
                          k:{"name":"MODE"}: {.: {}, 'f:name': {}, 'f:value': {}}
                          k:{"name":"REGION"}: {.: {}, 'f:name': {}, 'f:value': {}}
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
          selector: {matchLabels: {app: shop}}
          template:
            metadata: {labels: {app: shop}}
            spec:
              containers:
              - name: app
                image: example.com/shop:1
                env: [{name: REGION, value: eu}, {name: MODE, value: b}]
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
