formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: duplicate-env-in-applied-config
  about: An apply may not name an env var twice, though a create may; later applies meet the duplicates in the live object.
  steps:
  - op: apply
    manager: operator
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
      error:
        code: 500
        message: 'failed to create typed patch object (/shop; apps/v1, Kind=Deployment): .spec.template.spec.containers[name="app"].env: duplicate entries for key [name="MODE"]'
  - op: create
    manager: installer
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
          managedFields:
          - manager: installer
            operation: Update
            apiVersion: apps/v1
            time: "2025-01-01T00:00:02Z"
            fieldsType: FieldsV1
            fieldsV1:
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
  - op: apply
    manager: operator
    input:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: shop}
      spec: {template: {spec: {containers: [{name: app, env: [{name: EXTRA, value: "1"}]}]}}}
    expect:
      changed: true
      object:
        kind: Deployment
        apiVersion: apps/v1
        metadata:
          name: shop
          namespace: default
          managedFields:
          - manager: operator
            operation: Apply
            apiVersion: apps/v1
            time: "2025-01-01T00:00:03Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:template:
                  f:spec:
                    f:containers:
                      k:{"name":"app"}: {.: {}, 'f:env': {'k:{"name":"EXTRA"}': {.: {}, 'f:name': {}, 'f:value': {}}}, 'f:name': {}}
          - manager: installer
            operation: Update
            apiVersion: apps/v1
            time: "2025-01-01T00:00:02Z"
            fieldsType: FieldsV1
            fieldsV1:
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
                env:
                - {name: MODE, value: a}
                - {name: REGION, value: eu}
                - {name: MODE, value: b}
                - {name: EXTRA, value: "1"}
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
    manager: operator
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
      conflicts:
      - field: .spec.template.spec.containers[name="app"].env[name="MODE"]
        message: conflict with "installer" using apps/v1
      message: 'Apply failed with 1 conflict: conflict with "installer" using apps/v1: .spec.template.spec.containers[name="app"].env[name="MODE"]'
  - op: apply
    manager: operator
    force: true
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
          managedFields:
          - manager: operator
            operation: Apply
            apiVersion: apps/v1
            time: "2025-01-01T00:00:05Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:selector: {}
                f:template:
                  f:metadata: {'f:labels': {'f:app': {}}}
                  f:spec:
                    f:containers:
                      k:{"name":"app"}:
                        .: {}
                        f:env:
                          k:{"name":"MODE"}: {.: {}, 'f:name': {}, 'f:value': {}}
                          k:{"name":"REGION"}: {.: {}, 'f:name': {}, 'f:value': {}}
                        f:image: {}
                        f:name: {}
          - manager: installer
            operation: Update
            apiVersion: apps/v1
            time: "2025-01-01T00:00:02Z"
            fieldsType: FieldsV1
            fieldsV1:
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
