formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: warning-only-when-the-template-changes
  about: An update warns only if it changes the template.
  steps:
  - op: apply
    manager: ci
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
            nodeSelector: {beta.kubernetes.io/arch: amd64}
    expect:
      changed: true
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
                    f:nodeSelector: {}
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
                image: registry.example.com/web:1
                resources: {}
                terminationMessagePath: /dev/termination-log
                terminationMessagePolicy: File
                imagePullPolicy: IfNotPresent
              restartPolicy: Always
              terminationGracePeriodSeconds: 30
              dnsPolicy: ClusterFirst
              nodeSelector: {beta.kubernetes.io/arch: amd64}
              securityContext: {}
              schedulerName: default-scheduler
          strategy:
            type: RollingUpdate
            rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
          revisionHistoryLimit: 10
          progressDeadlineSeconds: 600
        status: {}
      warnings: ['spec.template.spec.nodeSelector[beta.kubernetes.io/arch]: deprecated since v1.14; use "kubernetes.io/arch" instead']
  - op: apply
    manager: ci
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
            nodeSelector: {beta.kubernetes.io/arch: amd64}
    expect:
      changed: false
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
                    f:nodeSelector: {}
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
                image: registry.example.com/web:1
                resources: {}
                terminationMessagePath: /dev/termination-log
                terminationMessagePolicy: File
                imagePullPolicy: IfNotPresent
              restartPolicy: Always
              terminationGracePeriodSeconds: 30
              dnsPolicy: ClusterFirst
              nodeSelector: {beta.kubernetes.io/arch: amd64}
              securityContext: {}
              schedulerName: default-scheduler
          strategy:
            type: RollingUpdate
            rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
          revisionHistoryLimit: 10
          progressDeadlineSeconds: 600
        status: {}
      warnings: []
  - op: apply
    manager: ci
    input:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web}
      spec:
        replicas: 3
        selector:
          matchLabels: {app: web}
        template:
          metadata:
            labels: {app: web}
          spec:
            containers:
            - {name: web, image: 'registry.example.com/web:1'}
            nodeSelector: {beta.kubernetes.io/arch: amd64}
    expect:
      changed: true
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
                    f:nodeSelector: {}
        spec:
          replicas: 3
          selector:
            matchLabels: {app: web}
          template:
            metadata:
              labels: {app: web}
            spec:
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
              nodeSelector: {beta.kubernetes.io/arch: amd64}
              securityContext: {}
              schedulerName: default-scheduler
          strategy:
            type: RollingUpdate
            rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
          revisionHistoryLimit: 10
          progressDeadlineSeconds: 600
        status: {}
      warnings: ['spec.template.spec.nodeSelector[beta.kubernetes.io/arch]: deprecated since v1.14; use "kubernetes.io/arch" instead']
  - op: apply
    manager: ci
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
            - {name: web, image: 'web:2'}
            nodeSelector: {beta.kubernetes.io/arch: amd64}
    expect:
      changed: true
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
            time: '2025-01-01T00:00:04Z'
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
                    f:nodeSelector: {}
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
                image: web:2
                resources: {}
                terminationMessagePath: /dev/termination-log
                terminationMessagePolicy: File
                imagePullPolicy: IfNotPresent
              restartPolicy: Always
              terminationGracePeriodSeconds: 30
              dnsPolicy: ClusterFirst
              nodeSelector: {beta.kubernetes.io/arch: amd64}
              securityContext: {}
              schedulerName: default-scheduler
          strategy:
            type: RollingUpdate
            rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
          revisionHistoryLimit: 10
          progressDeadlineSeconds: 600
        status: {}
      warnings: ['spec.template.spec.nodeSelector[beta.kubernetes.io/arch]: deprecated since v1.14; use "kubernetes.io/arch" instead']
