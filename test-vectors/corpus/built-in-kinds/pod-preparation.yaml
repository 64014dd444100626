formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: pod-preparation
  about: A new Pod gets requests, a class of service, selectors from its own labels, and profiles from annotations.
  steps:
  - op: apply
    manager: a
    input:
      apiVersion: v1
      kind: Pod
      metadata:
        name: x
        labels: {a: "1"}
        annotations: {container.apparmor.security.beta.kubernetes.io/c: localhost/p}
      spec:
        containers:
        - name: c
          image: i:1
          resources: {limits: {cpu: 1, memory: 1Gi}}
          ports: [{containerPort: 1}]
        hostNetwork: true
        priorityClassName: system-node-critical
        tolerations: [{operator: Exists}]
        affinity:
          podAntiAffinity:
            preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 1
              podAffinityTerm: {topologyKey: k, labelSelector: {matchLabels: {b: c}}, matchLabelKeys: [a, none]}
        topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: k
          whenUnsatisfiable: DoNotSchedule
          labelSelector: {matchLabels: {b: c}}
          matchLabelKeys: [a]
    expect:
      changed: true
      object:
        kind: Pod
        apiVersion: v1
        metadata:
          name: x
          namespace: default
          labels: {a: "1"}
          annotations: {container.apparmor.security.beta.kubernetes.io/c: localhost/p}
          managedFields:
          - manager: a
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:metadata: {'f:annotations': {'f:container.apparmor.security.beta.kubernetes.io/c': {}}, 'f:labels': {'f:a': {}}}
              f:spec:
                f:affinity: {'f:podAntiAffinity': {'f:preferredDuringSchedulingIgnoredDuringExecution': {}}}
                f:containers:
                  k:{"name":"c"}:
                    .: {}
                    f:image: {}
                    f:name: {}
                    f:ports: {'k:{"containerPort":1,"protocol":"TCP"}': {.: {}, 'f:containerPort': {}}}
                    f:resources: {'f:limits': {'f:cpu': {}, 'f:memory': {}}}
                f:hostNetwork: {}
                f:priorityClassName: {}
                f:tolerations: {}
                f:topologySpreadConstraints:
                  k:{"topologyKey":"k","whenUnsatisfiable":"DoNotSchedule"}:
                    .: {}
                    f:labelSelector: {}
                    f:matchLabelKeys: {}
                    f:maxSkew: {}
                    f:topologyKey: {}
                    f:whenUnsatisfiable: {}
        spec:
          containers:
          - name: c
            image: i:1
            ports: [{hostPort: 1, containerPort: 1, protocol: TCP}]
            resources: {limits: {cpu: "1", memory: 1Gi}, requests: {cpu: "1", memory: 1Gi}}
            terminationMessagePath: /dev/termination-log
            terminationMessagePolicy: File
            imagePullPolicy: IfNotPresent
            securityContext: {appArmorProfile: {type: Localhost, localhostProfile: p}}
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
          dnsPolicy: ClusterFirst
          hostNetwork: true
          securityContext: {}
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 1
                podAffinityTerm:
                  labelSelector: {matchLabels: {b: c}, matchExpressions: [{key: a, operator: In, values: ["1"]}]}
                  topologyKey: k
                  matchLabelKeys: [a, none]
          schedulerName: default-scheduler
          tolerations: [{operator: Exists}]
          priorityClassName: system-node-critical
          priority: 2000001000
          enableServiceLinks: true
          preemptionPolicy: PreemptLowerPriority
          topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: k
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {b: c}, matchExpressions: [{key: a, operator: In, values: ["1"]}]}
            matchLabelKeys: [a]
        status: {phase: Pending, qosClass: Guaranteed}
