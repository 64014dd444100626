formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: overlapping-paths
  about: Two files of a volume with one path draw a warning.
  steps:
  - op: apply
    manager: ci
    dryRun: true
    input:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web}
      spec:
        replicas: 2
        selector:
          matchLabels: {app: web}
        template:
          metadata:
            labels: {app: web}
          spec:
            containers:
            - {name: web, image: 'registry.example.com/web:1'}
            volumes:
            - name: v
              configMap:
                name: c
                items:
                - {key: a, path: x}
                - {key: b, path: x}
    expect:
      object:
        kind: Deployment
        apiVersion: apps/v1
        metadata:
          name: web
          namespace: default
          managedFields:
          - manager: ci
            operation: Apply
            apiVersion: apps/v1
            time: '2025-01-01T00:00:01Z'
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:replicas: {}
                f:selector: {}
                f:template:
                  f:metadata:
                    f:labels:
                      f:app: {}
                  f:spec:
                    f:containers:
                      k:{"name":"web"}:
                        .: {}
                        f:image: {}
                        f:name: {}
                    f:volumes:
                      k:{"name":"v"}:
                        .: {}
                        f:configMap:
                          f:items: {}
                          f:name: {}
                        f:name: {}
        spec:
          replicas: 2
          selector:
            matchLabels: {app: web}
          template:
            metadata:
              labels: {app: web}
            spec:
              volumes:
              - name: v
                configMap:
                  name: c
                  items:
                  - {key: a, path: x}
                  - {key: b, path: x}
                  defaultMode: 420
              containers:
              - name: web
                image: registry.example.com/web:1
                resources: {}
                terminationMessagePath: /dev/termination-log
                terminationMessagePolicy: File
                imagePullPolicy: IfNotPresent
              restartPolicy: Always
              terminationGracePeriodSeconds: 30
              dnsPolicy: ClusterFirst
              securityContext: {}
              schedulerName: default-scheduler
          strategy:
            type: RollingUpdate
            rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
          revisionHistoryLimit: 10
          progressDeadlineSeconds: 600
        status: {}
      warnings: ['volume "v" (ConfigMap "c"): overlapping paths: "x" with "x"']
  - op: apply
    manager: ci
    dryRun: true
    input:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web}
      spec:
        replicas: 2
        selector:
          matchLabels: {app: web}
        template:
          metadata:
            labels: {app: web}
          spec:
            containers:
            - {name: web, image: 'registry.example.com/web:1'}
            volumes:
            - name: v
              projected:
                sources:
                - configMap:
                    name: c
                    items:
                    - {key: a, path: x}
                - secret:
                    name: s
                    items:
                    - {key: a, path: x/y}
    expect:
      object:
        kind: Deployment
        apiVersion: apps/v1
        metadata:
          name: web
          namespace: default
          managedFields:
          - manager: ci
            operation: Apply
            apiVersion: apps/v1
            time: '2025-01-01T00:00:02Z'
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:replicas: {}
                f:selector: {}
                f:template:
                  f:metadata:
                    f:labels:
                      f:app: {}
                  f:spec:
                    f:containers:
                      k:{"name":"web"}:
                        .: {}
                        f:image: {}
                        f:name: {}
                    f:volumes:
                      k:{"name":"v"}:
                        .: {}
                        f:name: {}
                        f:projected:
                          f:sources: {}
        spec:
          replicas: 2
          selector:
            matchLabels: {app: web}
          template:
            metadata:
              labels: {app: web}
            spec:
              volumes:
              - name: v
                projected:
                  sources:
                  - configMap:
                      name: c
                      items:
                      - {key: a, path: x}
                  - secret:
                      name: s
                      items:
                      - {key: a, path: x/y}
                  defaultMode: 420
              containers:
              - name: web
                image: registry.example.com/web:1
                resources: {}
                terminationMessagePath: /dev/termination-log
                terminationMessagePolicy: File
                imagePullPolicy: IfNotPresent
              restartPolicy: Always
              terminationGracePeriodSeconds: 30
              dnsPolicy: ClusterFirst
              securityContext: {}
              schedulerName: default-scheduler
          strategy:
            type: RollingUpdate
            rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
          revisionHistoryLimit: 10
          progressDeadlineSeconds: 600
        status: {}
      warnings: ['volume "v" (Projected): overlapping paths: "x/y" (Secret "s") with "x" (ConfigMap "c")']
  - op: apply
    manager: ci
    dryRun: true
    input:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web}
      spec:
        replicas: 2
        selector:
          matchLabels: {app: web}
        template:
          metadata:
            labels: {app: web}
          spec:
            containers:
            - {name: web, image: 'registry.example.com/web:1'}
            volumes:
            - name: v
              projected:
                sources:
                - {}
    expect:
      object:
        kind: Deployment
        apiVersion: apps/v1
        metadata:
          name: web
          namespace: default
          managedFields:
          - manager: ci
            operation: Apply
            apiVersion: apps/v1
            time: '2025-01-01T00:00:03Z'
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:replicas: {}
                f:selector: {}
                f:template:
                  f:metadata:
                    f:labels:
                      f:app: {}
                  f:spec:
                    f:containers:
                      k:{"name":"web"}:
                        .: {}
                        f:image: {}
                        f:name: {}
                    f:volumes:
                      k:{"name":"v"}:
                        .: {}
                        f:name: {}
                        f:projected:
                          f:sources: {}
        spec:
          replicas: 2
          selector:
            matchLabels: {app: web}
          template:
            metadata:
              labels: {app: web}
            spec:
              volumes:
              - name: v
                projected:
                  sources:
                  - {}
                  defaultMode: 420
              containers:
              - name: web
                image: registry.example.com/web:1
                resources: {}
                terminationMessagePath: /dev/termination-log
                terminationMessagePolicy: File
                imagePullPolicy: IfNotPresent
              restartPolicy: Always
              terminationGracePeriodSeconds: 30
              dnsPolicy: ClusterFirst
              securityContext: {}
              schedulerName: default-scheduler
          strategy:
            type: RollingUpdate
            rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
          revisionHistoryLimit: 10
          progressDeadlineSeconds: 600
        status: {}
      warnings: [volume "v" (Projected) has no sources provided]
