formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: quantity-spellings
  about: Quantities are stored in canonical form, so the applied text never equals the live text.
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
              resources: {requests: {cpu: "0.5", memory: 1024Mi}, limits: {cpu: 2000m, ephemeral-storage: 1.5Gi}}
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
                        f:image: {}
                        f:name: {}
                        f:resources: {'f:limits': {'f:cpu': {}, 'f:ephemeral-storage': {}}, 'f:requests': {'f:cpu': {}, 'f:memory': {}}}
        spec:
          replicas: 1
          selector: {matchLabels: {app: shop}}
          template:
            metadata: {labels: {app: shop}}
            spec:
              containers:
              - name: app
                image: example.com/shop:1
                resources: {limits: {cpu: "2", ephemeral-storage: 1536Mi}, requests: {cpu: 500m, memory: 1Gi}}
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
              resources: {requests: {cpu: "0.5", memory: 1024Mi}, limits: {cpu: 2000m, ephemeral-storage: 1.5Gi}}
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
                        f:image: {}
                        f:name: {}
                        f:resources: {'f:limits': {'f:cpu': {}, 'f:ephemeral-storage': {}}, 'f:requests': {'f:cpu': {}, 'f:memory': {}}}
        spec:
          replicas: 1
          selector: {matchLabels: {app: shop}}
          template:
            metadata: {labels: {app: shop}}
            spec:
              containers:
              - name: app
                image: example.com/shop:1
                resources: {limits: {cpu: "2", ephemeral-storage: 1536Mi}, requests: {cpu: 500m, memory: 1Gi}}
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
              resources: {requests: {cpu: 0.5, memory: 1Gi}, limits: {cpu: 2000m, ephemeral-storage: 1536Mi}}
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
                        f:image: {}
                        f:name: {}
                        f:resources: {'f:limits': {'f:cpu': {}, 'f:ephemeral-storage': {}}, 'f:requests': {'f:cpu': {}, 'f:memory': {}}}
        spec:
          replicas: 1
          selector: {matchLabels: {app: shop}}
          template:
            metadata: {labels: {app: shop}}
            spec:
              containers:
              - name: app
                image: example.com/shop:1
                resources: {limits: {cpu: "2", ephemeral-storage: 1536Mi}, requests: {cpu: 500m, memory: 1Gi}}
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
    manager: tuner
    input:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: shop}
      spec: {template: {spec: {containers: [{name: app, resources: {requests: {cpu: "0.5"}}}]}}}
    expect:
      conflicts:
      - field: .spec.template.spec.containers[name="app"].resources.requests.cpu
        message: conflict with "operator"
      message: 'Apply failed with 1 conflict: conflict with "operator": .spec.template.spec.containers[name="app"].resources.requests.cpu'
  - op: apply
    manager: tuner
    input:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: shop}
      spec: {template: {spec: {containers: [{name: app, resources: {requests: {cpu: 500m}}}]}}}
    expect:
      changed: true
      object:
        kind: Deployment
        apiVersion: apps/v1
        metadata:
          name: shop
          namespace: default
          managedFields:
          - manager: tuner
            operation: Apply
            apiVersion: apps/v1
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:template:
                  f:spec:
                    f:containers: {'k:{"name":"app"}': {.: {}, 'f:name': {}, 'f:resources': {'f:requests': {'f:cpu': {}}}}}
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
                        f:image: {}
                        f:name: {}
                        f:resources: {'f:limits': {'f:cpu': {}, 'f:ephemeral-storage': {}}, 'f:requests': {'f:cpu': {}, 'f:memory': {}}}
        spec:
          replicas: 1
          selector: {matchLabels: {app: shop}}
          template:
            metadata: {labels: {app: shop}}
            spec:
              containers:
              - name: app
                image: example.com/shop:1
                resources: {limits: {cpu: "2", ephemeral-storage: 1536Mi}, requests: {cpu: 500m, memory: 1Gi}}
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
              resources: {requests: {cpu: "0.5", memory: 1Gi}, limits: {cpu: 2000m, ephemeral-storage: 1536Mi}}
    expect:
      conflicts:
      - field: .spec.template.spec.containers[name="app"].resources.requests.cpu
        message: conflict with "tuner"
      message: 'Apply failed with 1 conflict: conflict with "tuner": .spec.template.spec.containers[name="app"].resources.requests.cpu'
