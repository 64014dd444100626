formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: strategic-order-after-delete
  about: With $setElementOrder, as many new items as were deleted count as standing at the end of the live list, so they follow unnamed items.
  steps:
  - op: create
    manager: u
    input:
      apiVersion: v1
      kind: PodTemplate
      metadata: {name: x}
      template: {spec: {containers: [{name: c, image: i, env: [{name: A}, {name: X}]}]}}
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
                      f:env: {.: {}, 'k:{"name":"A"}': {.: {}, 'f:name': {}}, 'k:{"name":"X"}': {.: {}, 'f:name': {}}}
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
              env: [{name: A}, {name: X}]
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
    input:
      template:
        spec:
          containers:
          - name: c
            $setElementOrder/env: [{name: M}, {name: "N"}]
            env: [{name: M}, {name: "N"}, {name: A, $patch: delete}]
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
                      f:env: {.: {}, 'k:{"name":"X"}': {.: {}, 'f:name': {}}}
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
            time: "2025-01-01T00:00:02Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:template:
                f:spec:
                  f:containers:
                    k:{"name":"c"}: {'f:env': {'k:{"name":"M"}': {.: {}, 'f:name': {}}, 'k:{"name":"N"}': {.: {}, 'f:name': {}}}}
        template:
          metadata: {}
          spec:
            containers:
            - name: c
              image: i
              env: [{name: X}, {name: M}, {name: "N"}]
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
    input:
      template: {spec: {containers: [{name: c, env: [{name: K}, {name: M, $patch: delete}]}]}}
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
                      f:env: {.: {}, 'k:{"name":"X"}': {.: {}, 'f:name': {}}}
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
            time: "2025-01-01T00:00:03Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:template:
                f:spec:
                  f:containers:
                    k:{"name":"c"}: {'f:env': {'k:{"name":"K"}': {.: {}, 'f:name': {}}, 'k:{"name":"N"}': {.: {}, 'f:name': {}}}}
        template:
          metadata: {}
          spec:
            containers:
            - name: c
              image: i
              env: [{name: K}, {name: X}, {name: "N"}]
              resources: {}
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
              imagePullPolicy: Always
            restartPolicy: Always
            terminationGracePeriodSeconds: 30
            dnsPolicy: ClusterFirst
            securityContext: {}
            schedulerName: default-scheduler
