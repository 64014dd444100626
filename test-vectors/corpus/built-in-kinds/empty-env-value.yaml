formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: empty-env-value
  about: An empty env value is owned but not stored, so the live object lacks a field that managedFields names.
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
              env: [{name: PROXY, value: ""}, {name: MODE, value: a}]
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
            time: "2025-01-01T00:00:01Z"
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
                          k:{"name":"PROXY"}: {.: {}, 'f:name': {}, 'f:value': {}}
                        f:image: {}
                        f:name: {}
        spec:
          replicas: 1
          selector: {matchLabels: {app: shop}}
          template:
            metadata: {labels: {app: shop}}
            spec:
              containers:
              - name: app
                image: example.com/shop:1
                env: [{name: PROXY}, {name: MODE, value: a}]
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
              env: [{name: PROXY, value: ""}, {name: MODE, value: a}]
    expect:
      changed: false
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
            time: "2025-01-01T00:00:01Z"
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
                          k:{"name":"PROXY"}: {.: {}, 'f:name': {}, 'f:value': {}}
                        f:image: {}
                        f:name: {}
        spec:
          replicas: 1
          selector: {matchLabels: {app: shop}}
          template:
            metadata: {labels: {app: shop}}
            spec:
              containers:
              - name: app
                image: example.com/shop:1
                env: [{name: PROXY}, {name: MODE, value: a}]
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
      spec: {template: {spec: {containers: [{name: app, env: [{name: PROXY, value: ""}]}]}}}
    expect:
      conflicts:
      - field: .spec.template.spec.containers[name="app"].env[name="PROXY"].value
        message: conflict with "operator"
      message: 'Apply failed with 1 conflict: conflict with "operator": .spec.template.spec.containers[name="app"].env[name="PROXY"].value'
  - op: strategic-patch
    manager: kubectl-set
    input: {spec: {template: {spec: {containers: [{name: app, env: [{name: PROXY, value: "on"}]}]}}}}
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
            time: "2025-01-01T00:00:01Z"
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
                          k:{"name":"PROXY"}: {.: {}, 'f:name': {}}
                        f:image: {}
                        f:name: {}
          - manager: kubectl-set
            operation: Update
            apiVersion: apps/v1
            time: "2025-01-01T00:00:04Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:template:
                  f:spec: {'f:containers': {'k:{"name":"app"}': {'f:env': {'k:{"name":"PROXY"}': {'f:value': {}}}}}}
        spec:
          replicas: 1
          selector: {matchLabels: {app: shop}}
          template:
            metadata: {labels: {app: shop}}
            spec:
              containers:
              - name: app
                image: example.com/shop:1
                env: [{name: PROXY, value: "on"}, {name: MODE, value: a}]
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
              env: [{name: PROXY, value: ""}, {name: MODE, value: a}]
    expect:
      conflicts:
      - field: .spec.template.spec.containers[name="app"].env[name="PROXY"].value
        message: conflict with "kubectl-set" using apps/v1
      message: 'Apply failed with 1 conflict: conflict with "kubectl-set" using apps/v1: .spec.template.spec.containers[name="app"].env[name="PROXY"].value'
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
              env: [{name: PROXY, value: ""}, {name: MODE, value: a}]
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
            time: "2025-01-01T00:00:06Z"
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
                          k:{"name":"PROXY"}: {.: {}, 'f:name': {}, 'f:value': {}}
                        f:image: {}
                        f:name: {}
        spec:
          replicas: 1
          selector: {matchLabels: {app: shop}}
          template:
            metadata: {labels: {app: shop}}
            spec:
              containers:
              - name: app
                image: example.com/shop:1
                env: [{name: PROXY}, {name: MODE, value: a}]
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
