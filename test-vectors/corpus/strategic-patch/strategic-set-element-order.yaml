formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: strategic-set-element-order
  about: $setElementOrder reorders without content; the patch list must follow its order.
  steps:
  - op: create
    manager: u
    input:
      apiVersion: v1
      kind: PodTemplate
      metadata: {name: x}
      template:
        spec:
          containers: [{name: c, image: i, env: [{name: A}, {name: X}, {name: B}, {name: "Y"}]}]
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
                      f:env:
                        .: {}
                        k:{"name":"A"}: {.: {}, 'f:name': {}}
                        k:{"name":"B"}: {.: {}, 'f:name': {}}
                        k:{"name":"X"}: {.: {}, 'f:name': {}}
                        k:{"name":"Y"}: {.: {}, 'f:name': {}}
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
              env: [{name: A}, {name: X}, {name: B}, {name: "Y"}]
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
        spec: {containers: [{name: c, $setElementOrder/env: [{name: B}, {name: Z}, {name: A}]}]}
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
                      f:env:
                        .: {}
                        k:{"name":"A"}: {.: {}, 'f:name': {}}
                        k:{"name":"B"}: {.: {}, 'f:name': {}}
                        k:{"name":"X"}: {.: {}, 'f:name': {}}
                        k:{"name":"Y"}: {.: {}, 'f:name': {}}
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
              env: [{name: X}, {name: B}, {name: A}, {name: "Y"}]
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
          containers: [{name: c, $setElementOrder/env: [{name: A}, {name: B}], env: [{name: B}, {name: A}]}]
    expect:
      error:
        code: 500
        message: |
          The order in patch list:
          [map[name:B] map[name:A]]
           doesn't match $setElementOrder list:
          [map[name:A] map[name:B]]
  - op: strategic-patch
    manager: p
    input: {template: {spec: {containers: [{name: c, $setElementOrder/env: A}]}}}
    expect: {error: {code: 500, message: 'expected a []interface {}, but received a string'}}
