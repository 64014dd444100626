formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: port-without-protocol
  about: A container port that omits its protocol key is the same list item as one that says TCP, and not the same as UDP.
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
          spec:
            containers: [{name: app, image: 'example.com/shop:1', ports: [{containerPort: 8080, name: web}]}]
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
                  f:spec:
                    f:containers:
                      k:{"name":"app"}:
                        .: {}
                        f:image: {}
                        f:name: {}
                        f:ports: {'k:{"containerPort":8080,"protocol":"TCP"}': {.: {}, 'f:containerPort': {}, 'f:name': {}}}
        spec:
          replicas: 1
          selector: {matchLabels: {app: shop}}
          template:
            metadata: {labels: {app: shop}}
            spec:
              containers:
              - name: app
                image: example.com/shop:1
                ports: [{name: web, containerPort: 8080, protocol: TCP}]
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
          spec:
            containers: [{name: app, image: 'example.com/shop:1', ports: [{containerPort: 8080, name: web}]}]
    expect:
      changed: false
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
                  f:spec:
                    f:containers:
                      k:{"name":"app"}:
                        .: {}
                        f:image: {}
                        f:name: {}
                        f:ports: {'k:{"containerPort":8080,"protocol":"TCP"}': {.: {}, 'f:containerPort': {}, 'f:name': {}}}
        spec:
          replicas: 1
          selector: {matchLabels: {app: shop}}
          template:
            metadata: {labels: {app: shop}}
            spec:
              containers:
              - name: app
                image: example.com/shop:1
                ports: [{name: web, containerPort: 8080, protocol: TCP}]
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
    manager: mesh
    input:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: shop}
      spec:
        template:
          spec: {containers: [{name: app, ports: [{containerPort: 8080, protocol: TCP, name: http}]}]}
    expect:
      conflicts:
      - field: .spec.template.spec.containers[name="app"].ports[containerPort=8080,protocol="TCP"].name
        message: conflict with "gitops"
      message: 'Apply failed with 1 conflict: conflict with "gitops": .spec.template.spec.containers[name="app"].ports[containerPort=8080,protocol="TCP"].name'
  - op: apply
    manager: mesh
    input:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: shop}
      spec:
        template:
          spec:
            containers:
            - name: app
              ports: [{containerPort: 8080, protocol: TCP}, {containerPort: 8080, protocol: UDP, name: quic}]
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
                  f:spec:
                    f:containers:
                      k:{"name":"app"}:
                        .: {}
                        f:image: {}
                        f:name: {}
                        f:ports: {'k:{"containerPort":8080,"protocol":"TCP"}': {.: {}, 'f:containerPort': {}, 'f:name': {}}}
          - manager: mesh
            operation: Apply
            apiVersion: apps/v1
            time: "2025-01-01T00:00:04Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:template:
                  f:spec:
                    f:containers:
                      k:{"name":"app"}:
                        .: {}
                        f:name: {}
                        f:ports:
                          k:{"containerPort":8080,"protocol":"TCP"}: {.: {}, 'f:containerPort': {}, 'f:protocol': {}}
                          k:{"containerPort":8080,"protocol":"UDP"}: {.: {}, 'f:containerPort': {}, 'f:name': {}, 'f:protocol': {}}
        spec:
          replicas: 1
          selector: {matchLabels: {app: shop}}
          template:
            metadata: {labels: {app: shop}}
            spec:
              containers:
              - name: app
                image: example.com/shop:1
                ports:
                - {name: web, containerPort: 8080, protocol: TCP}
                - {name: quic, containerPort: 8080, protocol: UDP}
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
    expect:
      changed: true
      object:
        kind: Deployment
        apiVersion: apps/v1
        metadata:
          name: shop
          namespace: default
          managedFields:
          - manager: mesh
            operation: Apply
            apiVersion: apps/v1
            time: "2025-01-01T00:00:04Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:template:
                  f:spec:
                    f:containers:
                      k:{"name":"app"}:
                        .: {}
                        f:name: {}
                        f:ports:
                          k:{"containerPort":8080,"protocol":"TCP"}: {.: {}, 'f:containerPort': {}, 'f:protocol': {}}
                          k:{"containerPort":8080,"protocol":"UDP"}: {.: {}, 'f:containerPort': {}, 'f:name': {}, 'f:protocol': {}}
          - manager: gitops
            operation: Apply
            apiVersion: apps/v1
            time: "2025-01-01T00:00:05Z"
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
                ports: [{containerPort: 8080, protocol: TCP}, {name: quic, containerPort: 8080, protocol: UDP}]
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
