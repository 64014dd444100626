formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: job-keeps-own-labels
  about: One that spells out the same labels does not.
  ignore:
  - /metadata/labels/controller-uid
  - /metadata/labels/batch.kubernetes.io~1controller-uid
  - /spec/template/metadata/labels/controller-uid
  - /spec/template/metadata/labels/batch.kubernetes.io~1controller-uid
  - /spec/selector/matchLabels/controller-uid
  - /spec/selector/matchLabels/batch.kubernetes.io~1controller-uid
  steps:
  - op: create
    manager: a
    input:
      apiVersion: batch/v1
      kind: Job
      metadata: {name: x, labels: {a: b}}
      spec:
        template:
          metadata: {labels: {a: b}}
          spec: {containers: [{name: c, image: 'i:1'}], restartPolicy: Never}
    expect:
      changed: true
      object:
        kind: Job
        apiVersion: batch/v1
        metadata:
          name: x
          namespace: default
          labels: {a: b}
          managedFields:
          - manager: a
            operation: Update
            apiVersion: batch/v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:metadata: {'f:labels': {.: {}, 'f:a': {}}}
              f:spec:
                f:backoffLimit: {}
                f:completionMode: {}
                f:completions: {}
                f:manualSelector: {}
                f:parallelism: {}
                f:podReplacementPolicy: {}
                f:suspend: {}
                f:template:
                  f:metadata: {'f:labels': {.: {}, 'f:a': {}}}
                  f:spec:
                    f:containers:
                      k:{"name":"c"}:
                        .: {}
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
          parallelism: 1
          completions: 1
          backoffLimit: 6
          selector: {matchLabels: {batch.kubernetes.io/controller-uid: 3207113e-d5bb-4a58-a116-1e19681dd6da}}
          manualSelector: false
          template:
            metadata:
              labels:
                a: b
                batch.kubernetes.io/controller-uid: 3207113e-d5bb-4a58-a116-1e19681dd6da
                batch.kubernetes.io/job-name: x
                controller-uid: 3207113e-d5bb-4a58-a116-1e19681dd6da
                job-name: x
            spec:
              containers:
              - name: c
                image: i:1
                resources: {}
                terminationMessagePath: /dev/termination-log
                terminationMessagePolicy: File
                imagePullPolicy: IfNotPresent
              restartPolicy: Never
              terminationGracePeriodSeconds: 30
              dnsPolicy: ClusterFirst
              securityContext: {}
              schedulerName: default-scheduler
          completionMode: NonIndexed
          suspend: false
          podReplacementPolicy: TerminatingOrFailed
        status: {}
