formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: built-in-quantity-form
  about: 'Apply compares the config''s spelling with the stored canonical one: an equal quantity spelled differently conflicts.'
  steps:
  - op: apply
    manager: a
    input:
      apiVersion: v1
      kind: PodTemplate
      metadata: {name: x}
      template:
        spec: {containers: [{name: c, image: i, resources: {limits: {cpu: "0.5", memory: 1024}}}]}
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
                    k:{"name":"c"}: {.: {}, 'f:image': {}, 'f:name': {}, 'f:resources': {'f:limits': {'f:cpu': {}, 'f:memory': {}}}}
        template:
          metadata: {}
          spec:
            containers:
            - name: c
              image: i
              resources: {limits: {cpu: 500m, memory: "1024"}}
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
      template:
        spec: {containers: [{name: c, image: i, resources: {limits: {cpu: "0.5", memory: 1024}}}]}
    expect:
      changed: false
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
                    k:{"name":"c"}: {.: {}, 'f:image': {}, 'f:name': {}, 'f:resources': {'f:limits': {'f:cpu': {}, 'f:memory': {}}}}
        template:
          metadata: {}
          spec:
            containers:
            - name: c
              image: i
              resources: {limits: {cpu: 500m, memory: "1024"}}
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
      template: {spec: {containers: [{name: c, image: i, resources: {limits: {cpu: "0.5"}}}]}}
    expect:
      conflicts:
      - field: .template.spec.containers[name="c"].resources.limits.cpu
        message: conflict with "a"
      message: 'Apply failed with 1 conflict: conflict with "a": .template.spec.containers[name="c"].resources.limits.cpu'
  - op: apply
    manager: b
    input:
      apiVersion: v1
      kind: PodTemplate
      metadata: {name: x}
      template: {spec: {containers: [{name: c, image: i, resources: {limits: {cpu: 500m}}}]}}
    expect:
      changed: true
      object:
        kind: PodTemplate
        apiVersion: v1
        metadata:
          name: x
          namespace: default
          managedFields:
          - manager: b
            operation: Apply
            apiVersion: v1
            fieldsType: FieldsV1
            fieldsV1:
              f:template:
                f:spec:
                  f:containers: {'k:{"name":"c"}': {.: {}, 'f:image': {}, 'f:name': {}, 'f:resources': {'f:limits': {'f:cpu': {}}}}}
          - manager: a
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:template:
                f:spec:
                  f:containers:
                    k:{"name":"c"}: {.: {}, 'f:image': {}, 'f:name': {}, 'f:resources': {'f:limits': {'f:cpu': {}, 'f:memory': {}}}}
        template:
          metadata: {}
          spec:
            containers:
            - name: c
              image: i
              resources: {limits: {cpu: 500m, memory: "1024"}}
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
      template: {spec: {containers: [{name: c, image: i, resources: {limits: {memory: lots}}}]}}
    expect:
      error:
        code: 500
        message: 'failed to convert new object (/x; /v1, Kind=PodTemplate) to proper version: unable to convert unstructured object to /v1, Kind=PodTemplate: quantities must match the regular expression ''^([+-]?[0-9.]+)([eEinumkKMGTP]*[-+]?[0-9]*)$'''
