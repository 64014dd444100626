formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: pull-policy-from-the-tag
  about: Always for a well-formed name with the tag latest, or with no tag and no digest.
  steps:
  - op: apply
    manager: a
    input:
      apiVersion: v1
      kind: PodTemplate
      metadata: {name: x}
      template:
        spec:
          containers:
          - {name: c0, image: a}
          - {name: c1, image: 'a:latest'}
          - {name: c2, image: 'a:1'}
          - {name: c3, image: A}
          - {name: c4, image: a/B}
          - {name: c5, image: A/b}
          - {name: c6, image: 'r.io:5000/a'}
          - {name: c7, image: 'r.io:5000/a:latest'}
          - {name: c8, image: 'r.io:5000/a:1'}
          - {name: c9, image: 'localhost:5000'}
          - {name: c10, image: 'a@sha256:aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa'}
          - name: c11
            image: a:latest@sha256:aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
          - {name: c12, image: 'a@sha256:abc'}
          - {name: c13, image: '${IMAGE}'}
          - {name: c14, image: a_b__c-d.e}
          - {name: c15, image: a___b}
          - {name: c16, image: 'a:'}
          - {name: c17, image: a//b}
          - {name: c18, image: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}
          - name: c19
            image: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
          - {name: c20, image: my_host.io/a}
          - {name: c21, image: '[::1]:5000/a'}
          - {name: c22, image: 'a:LATEST'}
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
                    k:{"name":"c0"}: {.: {}, 'f:image': {}, 'f:name': {}}
                    k:{"name":"c1"}: {.: {}, 'f:image': {}, 'f:name': {}}
                    k:{"name":"c10"}: {.: {}, 'f:image': {}, 'f:name': {}}
                    k:{"name":"c11"}: {.: {}, 'f:image': {}, 'f:name': {}}
                    k:{"name":"c12"}: {.: {}, 'f:image': {}, 'f:name': {}}
                    k:{"name":"c13"}: {.: {}, 'f:image': {}, 'f:name': {}}
                    k:{"name":"c14"}: {.: {}, 'f:image': {}, 'f:name': {}}
                    k:{"name":"c15"}: {.: {}, 'f:image': {}, 'f:name': {}}
                    k:{"name":"c16"}: {.: {}, 'f:image': {}, 'f:name': {}}
                    k:{"name":"c17"}: {.: {}, 'f:image': {}, 'f:name': {}}
                    k:{"name":"c18"}: {.: {}, 'f:image': {}, 'f:name': {}}
                    k:{"name":"c19"}: {.: {}, 'f:image': {}, 'f:name': {}}
                    k:{"name":"c2"}: {.: {}, 'f:image': {}, 'f:name': {}}
                    k:{"name":"c20"}: {.: {}, 'f:image': {}, 'f:name': {}}
                    k:{"name":"c21"}: {.: {}, 'f:image': {}, 'f:name': {}}
                    k:{"name":"c22"}: {.: {}, 'f:image': {}, 'f:name': {}}
                    k:{"name":"c3"}: {.: {}, 'f:image': {}, 'f:name': {}}
                    k:{"name":"c4"}: {.: {}, 'f:image': {}, 'f:name': {}}
                    k:{"name":"c5"}: {.: {}, 'f:image': {}, 'f:name': {}}
                    k:{"name":"c6"}: {.: {}, 'f:image': {}, 'f:name': {}}
                    k:{"name":"c7"}: {.: {}, 'f:image': {}, 'f:name': {}}
                    k:{"name":"c8"}: {.: {}, 'f:image': {}, 'f:name': {}}
                    k:{"name":"c9"}: {.: {}, 'f:image': {}, 'f:name': {}}
        template:
          metadata: {}
          spec:
            containers:
            - name: c0
              image: a
              resources: {}
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
              imagePullPolicy: Always
            - name: c1
              image: a:latest
              resources: {}
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
              imagePullPolicy: Always
            - name: c2
              image: a:1
              resources: {}
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
              imagePullPolicy: IfNotPresent
            - name: c3
              image: A
              resources: {}
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
              imagePullPolicy: IfNotPresent
            - name: c4
              image: a/B
              resources: {}
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
              imagePullPolicy: IfNotPresent
            - name: c5
              image: A/b
              resources: {}
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
              imagePullPolicy: Always
            - name: c6
              image: r.io:5000/a
              resources: {}
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
              imagePullPolicy: Always
            - name: c7
              image: r.io:5000/a:latest
              resources: {}
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
              imagePullPolicy: Always
            - name: c8
              image: r.io:5000/a:1
              resources: {}
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
              imagePullPolicy: IfNotPresent
            - name: c9
              image: localhost:5000
              resources: {}
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
              imagePullPolicy: IfNotPresent
            - name: c10
              image: a@sha256:aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
              resources: {}
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
              imagePullPolicy: IfNotPresent
            - name: c11
              image: a:latest@sha256:aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
              resources: {}
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
              imagePullPolicy: Always
            - name: c12
              image: a@sha256:abc
              resources: {}
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
              imagePullPolicy: IfNotPresent
            - name: c13
              image: ${IMAGE}
              resources: {}
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
              imagePullPolicy: IfNotPresent
            - name: c14
              image: a_b__c-d.e
              resources: {}
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
              imagePullPolicy: Always
            - name: c15
              image: a___b
              resources: {}
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
              imagePullPolicy: IfNotPresent
            - name: c16
              image: 'a:'
              resources: {}
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
              imagePullPolicy: IfNotPresent
            - name: c17
              image: a//b
              resources: {}
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
              imagePullPolicy: IfNotPresent
            - name: c18
              image: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
              resources: {}
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
              imagePullPolicy: IfNotPresent
            - name: c19
              image: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
              resources: {}
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
              imagePullPolicy: IfNotPresent
            - name: c20
              image: my_host.io/a
              resources: {}
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
              imagePullPolicy: Always
            - name: c21
              image: '[::1]:5000/a'
              resources: {}
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
              imagePullPolicy: Always
            - name: c22
              image: a:LATEST
              resources: {}
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
              imagePullPolicy: IfNotPresent
            restartPolicy: Always
            terminationGracePeriodSeconds: 30
            dnsPolicy: ClusterFirst
            securityContext: {}
            schedulerName: default-scheduler
