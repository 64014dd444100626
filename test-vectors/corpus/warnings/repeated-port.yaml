formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: repeated-port
  about: A port that is declared twice draws a warning.
  steps:
  - op: create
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
            - name: web
              image: web:1
              ports:
              - {containerPort: 80}
              - {containerPort: 80}
    expect:
      object:
        kind: Deployment
        apiVersion: apps/v1
        metadata:
          name: web
          namespace: default
          managedFields:
          - manager: ci
            operation: Update
            apiVersion: apps/v1
            time: '2025-01-01T00:00:01Z'
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:progressDeadlineSeconds: {}
                f:replicas: {}
                f:revisionHistoryLimit: {}
                f:selector: {}
                f:strategy:
                  f:rollingUpdate:
                    .: {}
                    f:maxSurge: {}
                    f:maxUnavailable: {}
                  f:type: {}
                f:template:
                  f:metadata:
                    f:labels:
                      .: {}
                      f:app: {}
                  f:spec:
                    f:containers:
                      k:{"name":"web"}:
                        .: {}
                        f:image: {}
                        f:imagePullPolicy: {}
                        f:name: {}
                        f:ports:
                          .: {}
                          k:{"containerPort":80,"protocol":"TCP"}: {}
                        f:resources: {}
                        f:terminationMessagePath: {}
                        f:terminationMessagePolicy: {}
                    f:dnsPolicy: {}
                    f:restartPolicy: {}
                    f:schedulerName: {}
                    f:securityContext: {}
                    f:terminationGracePeriodSeconds: {}
        spec:
          replicas: 2
          selector:
            matchLabels: {app: web}
          template:
            metadata:
              labels: {app: web}
            spec:
              containers:
              - name: web
                image: web:1
                ports:
                - {containerPort: 80, protocol: TCP}
                - {containerPort: 80, protocol: TCP}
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
      warnings: ['spec.template.spec.containers[0].ports[1]: duplicate port definition with spec.template.spec.containers[0].ports[0]']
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
            - name: web
              image: web:1
              ports:
              - {containerPort: 80, name: http}
            - name: b
              image: b:1
              ports:
              - {containerPort: 81, name: http}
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
                      k:{"name":"b"}:
                        .: {}
                        f:image: {}
                        f:name: {}
                        f:ports:
                          k:{"containerPort":81,"protocol":"TCP"}:
                            .: {}
                            f:containerPort: {}
                            f:name: {}
                      k:{"name":"web"}:
                        .: {}
                        f:image: {}
                        f:name: {}
                        f:ports:
                          k:{"containerPort":80,"protocol":"TCP"}:
                            .: {}
                            f:containerPort: {}
                            f:name: {}
        spec:
          replicas: 2
          selector:
            matchLabels: {app: web}
          template:
            metadata:
              labels: {app: web}
            spec:
              containers:
              - name: web
                image: web:1
                ports:
                - {name: http, containerPort: 80, protocol: TCP}
                resources: {}
                terminationMessagePath: /dev/termination-log
                terminationMessagePolicy: File
                imagePullPolicy: IfNotPresent
              - name: b
                image: b:1
                ports:
                - {name: http, containerPort: 81, protocol: TCP}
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
      warnings: ['spec.template.spec.containers[1].ports[0]: duplicate port name "http" with spec.template.spec.containers[0].ports[0], services and probes
          that select ports by name will use spec.template.spec.containers[0].ports[0]']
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
            - name: web
              image: web:1
              ports:
              - {containerPort: 80}
            - name: b
              image: b:1
              ports:
              - {containerPort: 80}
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
                      k:{"name":"b"}:
                        .: {}
                        f:image: {}
                        f:name: {}
                        f:ports:
                          k:{"containerPort":80,"protocol":"TCP"}:
                            .: {}
                            f:containerPort: {}
                      k:{"name":"web"}:
                        .: {}
                        f:image: {}
                        f:name: {}
                        f:ports:
                          k:{"containerPort":80,"protocol":"TCP"}:
                            .: {}
                            f:containerPort: {}
        spec:
          replicas: 2
          selector:
            matchLabels: {app: web}
          template:
            metadata:
              labels: {app: web}
            spec:
              containers:
              - name: web
                image: web:1
                ports:
                - {containerPort: 80, protocol: TCP}
                resources: {}
                terminationMessagePath: /dev/termination-log
                terminationMessagePolicy: File
                imagePullPolicy: IfNotPresent
              - name: b
                image: b:1
                ports:
                - {containerPort: 80, protocol: TCP}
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
      warnings: ['spec.template.spec.containers[1].ports[0]: duplicate port definition with spec.template.spec.containers[0].ports[0]']
