formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: probe-left-without-a-port
  about: Pruning a probe's port, while another manager keeps its path, leaves an invalid object.
  steps:
  - op: apply
    manager: a
    input:
      apiVersion: v1
      kind: PodTemplate
      metadata: {name: x}
      template: {spec: {containers: [{name: app, image: app, readinessProbe: {httpGet: {port: 80}}}]}}
    expect:
      changed: true
      object:
        kind: PodTemplate
        apiVersion: v1
        metadata:
          name: x
          namespace: default
          managedFields:
          - manager: a
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:template:
                f:spec:
                  f:containers:
                    k:{"name":"app"}: {.: {}, 'f:image': {}, 'f:name': {}, 'f:readinessProbe': {'f:httpGet': {'f:port': {}}}}
        template:
          metadata: {}
          spec:
            containers:
            - name: app
              image: app
              resources: {}
              readinessProbe:
                httpGet: {path: /, port: 80, scheme: HTTP}
                timeoutSeconds: 1
                periodSeconds: 10
                successThreshold: 1
                failureThreshold: 3
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
              imagePullPolicy: Always
            restartPolicy: Always
            terminationGracePeriodSeconds: 30
            dnsPolicy: ClusterFirst
            securityContext: {}
            schedulerName: default-scheduler
  - op: apply
    manager: b
    input:
      apiVersion: v1
      kind: PodTemplate
      metadata: {name: x}
      template: {spec: {containers: [{name: app, readinessProbe: {httpGet: {path: /ready}}}]}}
    expect:
      changed: true
      object:
        kind: PodTemplate
        apiVersion: v1
        metadata:
          name: x
          namespace: default
          managedFields:
          - manager: a
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:template:
                f:spec:
                  f:containers:
                    k:{"name":"app"}: {.: {}, 'f:image': {}, 'f:name': {}, 'f:readinessProbe': {'f:httpGet': {'f:port': {}}}}
          - manager: b
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:02Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:template:
                f:spec:
                  f:containers: {'k:{"name":"app"}': {.: {}, 'f:name': {}, 'f:readinessProbe': {'f:httpGet': {'f:path': {}}}}}
        template:
          metadata: {}
          spec:
            containers:
            - name: app
              image: app
              resources: {}
              readinessProbe:
                httpGet: {path: /ready, port: 80, scheme: HTTP}
                timeoutSeconds: 1
                periodSeconds: 10
                successThreshold: 1
                failureThreshold: 3
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
              imagePullPolicy: Always
            restartPolicy: Always
            terminationGracePeriodSeconds: 30
            dnsPolicy: ClusterFirst
            securityContext: {}
            schedulerName: default-scheduler
  - op: apply
    manager: a
    input:
      apiVersion: v1
      kind: PodTemplate
      metadata: {name: x}
      template: {spec: {containers: [{name: app, image: app}]}}
    expect:
      error:
        code: 422
        message: 'PodTemplate "x" is invalid: template.spec.containers[0].readinessProbe.httpGet.port: Invalid value: 0: must be between 1 and 65535, inclusive'
        causes: [{field: 'template.spec.containers[0].readinessProbe.httpGet.port', reason: FieldValueInvalid}]
