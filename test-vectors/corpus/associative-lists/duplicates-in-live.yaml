formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: duplicates-in-live
  about: Duplicated items are owned as one leaf. An apply that does not name them keeps them; one that does replaces them all and conflicts with their owner.
  steps:
  - op: create
    manager: u
    input:
      apiVersion: v1
      kind: PodTemplate
      metadata: {name: x}
      template:
        spec:
          containers: [{name: c, image: i, env: [{name: A, value: "1"}, {name: B}, {name: A, value: "2"}]}]
    expect:
      changed: true
      object:
        kind: PodTemplate
        apiVersion: v1
        metadata:
          name: x
          namespace: default
          managedFields:
          - manager: u
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:template:
                f:spec:
                  f:containers:
                    k:{"name":"c"}:
                      .: {}
                      f:env: {.: {}, 'k:{"name":"A"}': {}, 'k:{"name":"B"}': {.: {}, 'f:name': {}}}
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
        template:
          metadata: {}
          spec:
            containers:
            - name: c
              image: i
              env: [{name: A, value: "1"}, {name: B}, {name: A, value: "2"}]
              resources: {}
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
      template: {spec: {containers: [{name: c, env: [{name: C}]}]}}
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
            time: "2025-01-01T00:00:02Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:template:
                f:spec:
                  f:containers: {'k:{"name":"c"}': {.: {}, 'f:env': {'k:{"name":"C"}': {.: {}, 'f:name': {}}}, 'f:name': {}}}
          - manager: u
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:template:
                f:spec:
                  f:containers:
                    k:{"name":"c"}:
                      .: {}
                      f:env: {.: {}, 'k:{"name":"A"}': {}, 'k:{"name":"B"}': {.: {}, 'f:name': {}}}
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
        template:
          metadata: {}
          spec:
            containers:
            - name: c
              image: i
              env: [{name: A, value: "1"}, {name: B}, {name: A, value: "2"}, {name: C}]
              resources: {}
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
      template: {spec: {containers: [{name: c, env: [{name: A}]}]}}
    expect:
      conflicts:
      - field: .template.spec.containers[name="c"].env[name="A"]
        message: conflict with "u" using v1
      message: 'Apply failed with 1 conflict: conflict with "u" using v1: .template.spec.containers[name="c"].env[name="A"]'
  - op: apply
    manager: a
    force: true
    input:
      apiVersion: v1
      kind: PodTemplate
      metadata: {name: x}
      template: {spec: {containers: [{name: c, env: [{name: A}]}]}}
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
            time: "2025-01-01T00:00:04Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:template:
                f:spec:
                  f:containers: {'k:{"name":"c"}': {.: {}, 'f:env': {'k:{"name":"A"}': {.: {}, 'f:name': {}}}, 'f:name': {}}}
          - manager: u
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:template:
                f:spec:
                  f:containers:
                    k:{"name":"c"}:
                      .: {}
                      f:env: {.: {}, 'k:{"name":"B"}': {.: {}, 'f:name': {}}}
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
        template:
          metadata: {}
          spec:
            containers:
            - name: c
              image: i
              env: [{name: A}, {name: B}]
              resources: {}
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
              imagePullPolicy: Always
            restartPolicy: Always
            terminationGracePeriodSeconds: 30
            dnsPolicy: ClusterFirst
            securityContext: {}
            schedulerName: default-scheduler
