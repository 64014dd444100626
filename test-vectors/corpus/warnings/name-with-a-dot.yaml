formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: name-with-a-dot
  about: A name that is no DNS label makes for odd host names.
  steps:
  - op: apply
    manager: ci
    dryRun: true
    input:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web.v1}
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
    expect:
      object:
        kind: Deployment
        apiVersion: apps/v1
        metadata:
          name: web.v1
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
              securityContext: {}
              schedulerName: default-scheduler
          strategy:
            type: RollingUpdate
            rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
          revisionHistoryLimit: 10
          progressDeadlineSeconds: 600
        status: {}
      warnings: ['metadata.name: this is used in Pod names and hostnames, which can result in surprising behavior; a DNS label is recommended: [must not
          contain dots]']
