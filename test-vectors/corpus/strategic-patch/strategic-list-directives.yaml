formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: strategic-list-directives
  about: 'In a merge list, $patch: delete removes every item of that key and $patch: replace swaps the list; an item without the key is a 500; [] changes nothing.'
  steps:
  - op: create
    manager: u
    input:
      apiVersion: v1
      kind: PodTemplate
      metadata: {name: x}
      template: {spec: {containers: [{name: c, image: i, env: [{name: A}, {name: B}, {name: A}]}]}}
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
              env: [{name: A}, {name: B}, {name: A}]
              resources: {}
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
              imagePullPolicy: Always
            restartPolicy: Always
            terminationGracePeriodSeconds: 30
            dnsPolicy: ClusterFirst
            securityContext: {}
            schedulerName: default-scheduler
  - op: strategic-patch
    manager: p
    input: {template: {spec: {containers: [{name: c, env: [{name: A, $patch: delete}]}]}}}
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
              env: [{name: B}]
              resources: {}
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
              imagePullPolicy: Always
            restartPolicy: Always
            terminationGracePeriodSeconds: 30
            dnsPolicy: ClusterFirst
            securityContext: {}
            schedulerName: default-scheduler
  - op: strategic-patch
    manager: p
    input: {template: {spec: {containers: [{name: c, env: []}]}}}
    expect:
      changed: false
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
              env: [{name: B}]
              resources: {}
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
              imagePullPolicy: Always
            restartPolicy: Always
            terminationGracePeriodSeconds: 30
            dnsPolicy: ClusterFirst
            securityContext: {}
            schedulerName: default-scheduler
  - op: strategic-patch
    manager: p
    input: {template: {spec: {containers: [{name: c, env: [{value: "1"}]}]}}}
    expect: {error: {code: 500, message: 'map: map[value:1] does not contain declared merge key: name'}}
  - op: strategic-patch
    manager: p
    input:
      template: {spec: {containers: [{name: c, env: [{name: lost, $patch: replace}, {name: C}]}]}}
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
                      f:env: {}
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
          - manager: p
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:05Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:template:
                f:spec: {'f:containers': {'k:{"name":"c"}': {'f:env': {'k:{"name":"C"}': {.: {}, 'f:name': {}}}}}}
        template:
          metadata: {}
          spec:
            containers:
            - name: c
              image: i
              env: [{name: C}]
              resources: {}
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
              imagePullPolicy: Always
            restartPolicy: Always
            terminationGracePeriodSeconds: 30
            dnsPolicy: ClusterFirst
            securityContext: {}
            schedulerName: default-scheduler
