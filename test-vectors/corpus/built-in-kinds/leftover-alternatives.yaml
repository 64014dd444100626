formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: leftover-alternatives
  about: Force does not remove the other side of a one-of.
  steps:
  - op: apply
    manager: a
    input:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: x}
      spec:
        selector: {matchLabels: {app: a}}
        template:
          metadata: {labels: {app: a}}
          spec:
            containers:
            - name: c
              image: i:1
              env: [{name: E, value: "1"}]
              readinessProbe: {tcpSocket: {port: 1}}
            volumes: [{name: v, emptyDir: {}}]
    expect:
      changed: true
      object:
        kind: Deployment
        apiVersion: apps/v1
        metadata:
          name: x
          namespace: default
          managedFields:
          - manager: a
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
                      k:{"name":"c"}:
                        .: {}
                        f:env: {'k:{"name":"E"}': {.: {}, 'f:name': {}, 'f:value': {}}}
                        f:image: {}
                        f:name: {}
                        f:readinessProbe: {'f:tcpSocket': {'f:port': {}}}
                    f:volumes: {'k:{"name":"v"}': {.: {}, 'f:emptyDir': {}, 'f:name': {}}}
        spec:
          replicas: 1
          selector: {matchLabels: {app: a}}
          template:
            metadata: {labels: {app: a}}
            spec:
              volumes: [{name: v, emptyDir: {}}]
              containers:
              - name: c
                image: i:1
                env: [{name: E, value: "1"}]
                resources: {}
                readinessProbe:
                  tcpSocket: {port: 1}
                  timeoutSeconds: 1
                  periodSeconds: 10
                  successThreshold: 1
                  failureThreshold: 3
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
    manager: b
    input:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: x}
      spec:
        template:
          spec:
            containers: [{name: c, env: [{name: E, valueFrom: {fieldRef: {fieldPath: metadata.name}}}]}]
    force: true
    expect:
      error:
        code: 422
        message: 'Deployment.apps "x" is invalid: spec.template.spec.containers[0].env[0].valueFrom: Invalid value: "": may not be specified when `value` is not empty'
        causes: [{field: 'spec.template.spec.containers[0].env[0].valueFrom', reason: FieldValueInvalid}]
  - op: apply
    manager: b
    input:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: x}
      spec: {template: {spec: {containers: [{name: c, readinessProbe: {exec: {command: [x]}}}]}}}
    force: true
    expect:
      error:
        code: 422
        message: 'Deployment.apps "x" is invalid: spec.template.spec.containers[0].readinessProbe.tcpSocket: Forbidden: may not specify more than 1 handler type'
        causes:
        - {field: 'spec.template.spec.containers[0].readinessProbe.tcpSocket', reason: FieldValueForbidden}
  - op: apply
    manager: b
    input:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: x}
      spec:
        template: {spec: {containers: [{name: c}], volumes: [{name: v, secret: {secretName: s}}]}}
    force: true
    expect:
      error:
        code: 422
        message: 'Deployment.apps "x" is invalid: spec.template.spec.volumes[0].secret: Forbidden: may not specify more than 1 volume type'
        causes: [{field: 'spec.template.spec.volumes[0].secret', reason: FieldValueForbidden}]
  - op: apply
    manager: b
    input:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: x}
      spec: {strategy: {type: Recreate}}
    force: true
    expect:
      error:
        code: 422
        message: 'Deployment.apps "x" is invalid: spec.strategy.rollingUpdate: Forbidden: may not be specified when strategy `type` is ''Recreate'''
        causes: [{field: spec.strategy.rollingUpdate, reason: FieldValueForbidden}]
  - op: apply
    manager: b
    input:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: x}
      spec: {selector: {matchLabels: {app: b}}, template: {metadata: {labels: {app: b}}}}
    force: true
    expect:
      error:
        code: 422
        message: 'Deployment.apps "x" is invalid: spec.selector: Invalid value: {"matchLabels":{"app":"b"}}: field is immutable'
        causes: [{field: spec.selector, reason: FieldValueInvalid}]
