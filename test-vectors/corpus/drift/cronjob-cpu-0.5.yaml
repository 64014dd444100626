formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: cronjob-cpu-0.5
  about: A quantity in a job template that the server spells otherwise is no drift.
  steps:
  - op: apply
    manager: operator
    force: true
    input:
      apiVersion: batch/v1
      kind: CronJob
      metadata: {name: x}
      spec:
        schedule: 0 * * * *
        jobTemplate:
          spec:
            template:
              metadata: {labels: {app: a}}
              spec:
                containers: [{name: app, image: 'nginx:1.27', resources: {requests: {cpu: "0.5"}}}]
                restartPolicy: Never
    expect:
      changed: true
      object:
        kind: CronJob
        apiVersion: batch/v1
        metadata:
          name: x
          namespace: default
          managedFields:
          - manager: operator
            operation: Apply
            apiVersion: batch/v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:jobTemplate:
                  f:spec:
                    f:template:
                      f:metadata: {'f:labels': {'f:app': {}}}
                      f:spec:
                        f:containers: {'k:{"name":"app"}': {.: {}, 'f:image': {}, 'f:name': {}, 'f:resources': {'f:requests': {'f:cpu': {}}}}}
                        f:restartPolicy: {}
                f:schedule: {}
        spec:
          schedule: 0 * * * *
          concurrencyPolicy: Allow
          suspend: false
          jobTemplate:
            metadata: {}
            spec:
              template:
                metadata: {labels: {app: a}}
                spec:
                  containers:
                  - name: app
                    image: nginx:1.27
                    resources: {requests: {cpu: 500m}}
                    terminationMessagePath: /dev/termination-log
                    terminationMessagePolicy: File
                    imagePullPolicy: IfNotPresent
                  restartPolicy: Never
                  terminationGracePeriodSeconds: 30
                  dnsPolicy: ClusterFirst
                  securityContext: {}
                  schedulerName: default-scheduler
          successfulJobsHistoryLimit: 3
          failedJobsHistoryLimit: 1
        status: {}
  - op: apply
    manager: operator
    force: true
    input:
      apiVersion: batch/v1
      kind: CronJob
      metadata: {name: x}
      spec:
        schedule: 0 * * * *
        jobTemplate:
          spec:
            template:
              metadata: {labels: {app: a}}
              spec:
                containers: [{name: app, image: 'nginx:1.27', resources: {requests: {cpu: "0.5"}}}]
                restartPolicy: Never
    expect:
      changed: false
      object:
        kind: CronJob
        apiVersion: batch/v1
        metadata:
          name: x
          namespace: default
          managedFields:
          - manager: operator
            operation: Apply
            apiVersion: batch/v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:jobTemplate:
                  f:spec:
                    f:template:
                      f:metadata: {'f:labels': {'f:app': {}}}
                      f:spec:
                        f:containers: {'k:{"name":"app"}': {.: {}, 'f:image': {}, 'f:name': {}, 'f:resources': {'f:requests': {'f:cpu': {}}}}}
                        f:restartPolicy: {}
                f:schedule: {}
        spec:
          schedule: 0 * * * *
          concurrencyPolicy: Allow
          suspend: false
          jobTemplate:
            metadata: {}
            spec:
              template:
                metadata: {labels: {app: a}}
                spec:
                  containers:
                  - name: app
                    image: nginx:1.27
                    resources: {requests: {cpu: 500m}}
                    terminationMessagePath: /dev/termination-log
                    terminationMessagePolicy: File
                    imagePullPolicy: IfNotPresent
                  restartPolicy: Never
                  terminationGracePeriodSeconds: 30
                  dnsPolicy: ClusterFirst
                  securityContext: {}
                  schedulerName: default-scheduler
          successfulJobsHistoryLimit: 3
          failedJobsHistoryLimit: 1
        status: {}
