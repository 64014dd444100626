formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: client-list-order
  about: Manifest items take the manifest's order around foreign items; a renamed item lands after them, an added one before. A sorted list of scalars does not undo a foreign reordering.
  steps:
  - op: client-apply
    manager: kubectl-client-side-apply
    input:
      apiVersion: v1
      kind: PodTemplate
      metadata: {name: x}
      template: {spec: {containers: [{name: c, image: i, env: [{name: A}, {name: B}]}]}}
    expect:
      changed: true
      object:
        kind: PodTemplate
        apiVersion: v1
        metadata:
          name: x
          namespace: default
          annotations:
            kubectl.kubernetes.io/last-applied-configuration: |
              {"apiVersion":"v1","kind":"PodTemplate","metadata":{"annotations":{},"name":"x","namespace":"default"},"template":{"spec":{"containers":[{"env":[{"name":"A"},{"name":"B"}],"image":"i","name":"c"}]}}}
          managedFields:
          - manager: kubectl-client-side-apply
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:metadata: {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}
              f:template:
                f:spec:
                  f:containers:
                    k:{"name":"c"}:
                      .: {}
                      f:env: {.: {}, 'k:{"name":"A"}': {.: {}, 'f:name': {}}, 'k:{"name":"B"}': {.: {}, 'f:name': {}}}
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
  - op: json-patch
    manager: u
    input: [{op: add, path: /template/spec/containers/0/env/-, value: {name: X}}]
    expect:
      changed: true
      object:
        kind: PodTemplate
        apiVersion: v1
        metadata:
          name: x
          namespace: default
          annotations:
            kubectl.kubernetes.io/last-applied-configuration: |
              {"apiVersion":"v1","kind":"PodTemplate","metadata":{"annotations":{},"name":"x","namespace":"default"},"template":{"spec":{"containers":[{"env":[{"name":"A"},{"name":"B"}],"image":"i","name":"c"}]}}}
          managedFields:
          - manager: kubectl-client-side-apply
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:metadata: {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}
              f:template:
                f:spec:
                  f:containers:
                    k:{"name":"c"}:
                      .: {}
                      f:env: {.: {}, 'k:{"name":"A"}': {.: {}, 'f:name': {}}, 'k:{"name":"B"}': {.: {}, 'f:name': {}}}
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
          - manager: u
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:02Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:template:
                f:spec: {'f:containers': {'k:{"name":"c"}': {'f:env': {'k:{"name":"X"}': {.: {}, 'f:name': {}}}}}}
        template:
          metadata: {}
          spec:
            containers:
            - name: c
              image: i
              env: [{name: A}, {name: B}, {name: X}]
              resources: {}
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
              imagePullPolicy: Always
            restartPolicy: Always
            terminationGracePeriodSeconds: 30
            dnsPolicy: ClusterFirst
            securityContext: {}
            schedulerName: default-scheduler
  - op: client-apply
    manager: kubectl-client-side-apply
    input:
      apiVersion: v1
      kind: PodTemplate
      metadata: {name: x}
      template: {spec: {containers: [{name: c, image: i, env: [{name: B}, {name: A}, {name: C}]}]}}
    expect:
      changed: true
      object:
        kind: PodTemplate
        apiVersion: v1
        metadata:
          name: x
          namespace: default
          annotations:
            kubectl.kubernetes.io/last-applied-configuration: |
              {"apiVersion":"v1","kind":"PodTemplate","metadata":{"annotations":{},"name":"x","namespace":"default"},"template":{"spec":{"containers":[{"env":[{"name":"B"},{"name":"A"},{"name":"C"}],"image":"i","name":"c"}]}}}
          managedFields:
          - manager: u
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:02Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:template:
                f:spec: {'f:containers': {'k:{"name":"c"}': {'f:env': {'k:{"name":"X"}': {.: {}, 'f:name': {}}}}}}
          - manager: kubectl-client-side-apply
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:03Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:metadata: {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}
              f:template:
                f:spec:
                  f:containers:
                    k:{"name":"c"}:
                      .: {}
                      f:env:
                        .: {}
                        k:{"name":"A"}: {.: {}, 'f:name': {}}
                        k:{"name":"B"}: {.: {}, 'f:name': {}}
                        k:{"name":"C"}: {.: {}, 'f:name': {}}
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
              env: [{name: B}, {name: A}, {name: C}, {name: X}]
              resources: {}
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
              imagePullPolicy: Always
            restartPolicy: Always
            terminationGracePeriodSeconds: 30
            dnsPolicy: ClusterFirst
            securityContext: {}
            schedulerName: default-scheduler
  - op: client-apply
    manager: kubectl-client-side-apply
    input:
      apiVersion: v1
      kind: PodTemplate
      metadata: {name: x}
      template: {spec: {containers: [{name: c, image: i, env: [{name: B}, {name: A}, {name: D}]}]}}
    expect:
      changed: true
      object:
        kind: PodTemplate
        apiVersion: v1
        metadata:
          name: x
          namespace: default
          annotations:
            kubectl.kubernetes.io/last-applied-configuration: |
              {"apiVersion":"v1","kind":"PodTemplate","metadata":{"annotations":{},"name":"x","namespace":"default"},"template":{"spec":{"containers":[{"env":[{"name":"B"},{"name":"A"},{"name":"D"}],"image":"i","name":"c"}]}}}
          managedFields:
          - manager: u
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:02Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:template:
                f:spec: {'f:containers': {'k:{"name":"c"}': {'f:env': {'k:{"name":"X"}': {.: {}, 'f:name': {}}}}}}
          - manager: kubectl-client-side-apply
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:04Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:metadata: {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}
              f:template:
                f:spec:
                  f:containers:
                    k:{"name":"c"}:
                      .: {}
                      f:env:
                        .: {}
                        k:{"name":"A"}: {.: {}, 'f:name': {}}
                        k:{"name":"B"}: {.: {}, 'f:name': {}}
                        k:{"name":"D"}: {.: {}, 'f:name': {}}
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
              env: [{name: B}, {name: A}, {name: X}, {name: D}]
              resources: {}
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
              imagePullPolicy: Always
            restartPolicy: Always
            terminationGracePeriodSeconds: 30
            dnsPolicy: ClusterFirst
            securityContext: {}
            schedulerName: default-scheduler
  - op: client-apply
    manager: kubectl-client-side-apply
    input:
      apiVersion: v1
      kind: PodTemplate
      metadata: {name: x, finalizers: [x.io/a, x.io/b]}
      template: {spec: {containers: [{name: c, image: i, env: []}]}}
    expect:
      changed: true
      object:
        kind: PodTemplate
        apiVersion: v1
        metadata:
          name: x
          namespace: default
          annotations:
            kubectl.kubernetes.io/last-applied-configuration: |
              {"apiVersion":"v1","kind":"PodTemplate","metadata":{"annotations":{},"finalizers":["x.io/a","x.io/b"],"name":"x","namespace":"default"},"template":{"spec":{"containers":[{"env":[],"image":"i","name":"c"}]}}}
          finalizers: [x.io/a, x.io/b]
          managedFields:
          - manager: u
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:02Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:template:
                f:spec: {'f:containers': {'k:{"name":"c"}': {'f:env': {'k:{"name":"X"}': {.: {}, 'f:name': {}}}}}}
          - manager: kubectl-client-side-apply
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:05Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:metadata:
                f:annotations: {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}
                f:finalizers: {.: {}, 'v:"x.io/a"': {}, 'v:"x.io/b"': {}}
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
        template:
          metadata: {}
          spec:
            containers:
            - name: c
              image: i
              env: [{name: X}]
              resources: {}
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
              imagePullPolicy: Always
            restartPolicy: Always
            terminationGracePeriodSeconds: 30
            dnsPolicy: ClusterFirst
            securityContext: {}
            schedulerName: default-scheduler
  - op: merge-patch
    manager: u
    input: {metadata: {finalizers: [x.io/b, x.io/a]}}
    expect:
      changed: true
      object:
        kind: PodTemplate
        apiVersion: v1
        metadata:
          name: x
          namespace: default
          annotations:
            kubectl.kubernetes.io/last-applied-configuration: |
              {"apiVersion":"v1","kind":"PodTemplate","metadata":{"annotations":{},"finalizers":["x.io/a","x.io/b"],"name":"x","namespace":"default"},"template":{"spec":{"containers":[{"env":[],"image":"i","name":"c"}]}}}
          finalizers: [x.io/b, x.io/a]
          managedFields:
          - manager: u
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:02Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:template:
                f:spec: {'f:containers': {'k:{"name":"c"}': {'f:env': {'k:{"name":"X"}': {.: {}, 'f:name': {}}}}}}
          - manager: kubectl-client-side-apply
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:05Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:metadata:
                f:annotations: {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}
                f:finalizers: {.: {}, 'v:"x.io/a"': {}, 'v:"x.io/b"': {}}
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
        template:
          metadata: {}
          spec:
            containers:
            - name: c
              image: i
              env: [{name: X}]
              resources: {}
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
              imagePullPolicy: Always
            restartPolicy: Always
            terminationGracePeriodSeconds: 30
            dnsPolicy: ClusterFirst
            securityContext: {}
            schedulerName: default-scheduler
  - op: client-apply
    manager: kubectl-client-side-apply
    input:
      apiVersion: v1
      kind: PodTemplate
      metadata: {name: x, finalizers: [x.io/a, x.io/b]}
      template: {spec: {containers: [{name: c, image: i, env: []}]}}
    expect:
      changed: false
      object:
        kind: PodTemplate
        apiVersion: v1
        metadata:
          name: x
          namespace: default
          annotations:
            kubectl.kubernetes.io/last-applied-configuration: |
              {"apiVersion":"v1","kind":"PodTemplate","metadata":{"annotations":{},"finalizers":["x.io/a","x.io/b"],"name":"x","namespace":"default"},"template":{"spec":{"containers":[{"env":[],"image":"i","name":"c"}]}}}
          finalizers: [x.io/b, x.io/a]
          managedFields:
          - manager: u
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:02Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:template:
                f:spec: {'f:containers': {'k:{"name":"c"}': {'f:env': {'k:{"name":"X"}': {.: {}, 'f:name': {}}}}}}
          - manager: kubectl-client-side-apply
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:05Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:metadata:
                f:annotations: {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}
                f:finalizers: {.: {}, 'v:"x.io/a"': {}, 'v:"x.io/b"': {}}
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
        template:
          metadata: {}
          spec:
            containers:
            - name: c
              image: i
              env: [{name: X}]
              resources: {}
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
              imagePullPolicy: Always
            restartPolicy: Always
            terminationGracePeriodSeconds: 30
            dnsPolicy: ClusterFirst
            securityContext: {}
            schedulerName: default-scheduler
