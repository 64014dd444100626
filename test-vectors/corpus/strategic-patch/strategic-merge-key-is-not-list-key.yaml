formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: strategic-merge-key-is-not-list-key
  about: Ports merge by containerPort alone, into the first match, while ownership keys them by port and protocol.
  steps:
  - op: create
    manager: u
    input:
      apiVersion: v1
      kind: PodTemplate
      metadata: {name: x}
      template:
        spec:
          containers:
          - name: c
            image: i
            ports: [{containerPort: 53}, {containerPort: 80}, {containerPort: 53, protocol: UDP}]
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
                      f:image: {}
                      f:imagePullPolicy: {}
                      f:name: {}
                      f:ports:
                        .: {}
                        k:{"containerPort":53,"protocol":"TCP"}: {.: {}, 'f:containerPort': {}, 'f:protocol': {}}
                        k:{"containerPort":53,"protocol":"UDP"}: {.: {}, 'f:containerPort': {}, 'f:protocol': {}}
                        k:{"containerPort":80,"protocol":"TCP"}: {.: {}, 'f:containerPort': {}, 'f:protocol': {}}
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
              ports:
              - {containerPort: 53, protocol: TCP}
              - {containerPort: 80, protocol: TCP}
              - {containerPort: 53, protocol: UDP}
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
    input: {template: {spec: {containers: [{name: c, ports: [{containerPort: 53, name: dns}]}]}}}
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
                      f:image: {}
                      f:imagePullPolicy: {}
                      f:name: {}
                      f:ports:
                        .: {}
                        k:{"containerPort":53,"protocol":"TCP"}: {.: {}, 'f:containerPort': {}, 'f:protocol': {}}
                        k:{"containerPort":53,"protocol":"UDP"}: {.: {}, 'f:containerPort': {}, 'f:protocol': {}}
                        k:{"containerPort":80,"protocol":"TCP"}: {.: {}, 'f:containerPort': {}, 'f:protocol': {}}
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
                  f:containers: {'k:{"name":"c"}': {'f:ports': {'k:{"containerPort":53,"protocol":"TCP"}': {'f:name': {}}}}}
        template:
          metadata: {}
          spec:
            containers:
            - name: c
              image: i
              ports:
              - {name: dns, containerPort: 53, protocol: TCP}
              - {containerPort: 53, protocol: UDP}
              - {containerPort: 80, protocol: TCP}
              resources: {}
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
              imagePullPolicy: Always
            restartPolicy: Always
            terminationGracePeriodSeconds: 30
            dnsPolicy: ClusterFirst
            securityContext: {}
            schedulerName: default-scheduler
