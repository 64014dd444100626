formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
featureGates: {MutatingAdmissionPolicy: true}
scenarios:
- name: with-escaped-key
  about: A JSON patch can add a key with a slash, where its map exists.
  steps:
  - op: apply
    manager: ci
    dryRun: true
    cluster:
    - kind: MutatingAdmissionPolicy
      apiVersion: admissionregistration.k8s.io/v1beta1
      metadata: {name: change}
      spec:
        matchConstraints:
          namespaceSelector: {}
          objectSelector: {}
          resourceRules:
          - operations: [CREATE, UPDATE]
            apiGroups: [apps]
            apiVersions: [v1]
            resources: [deployments]
            scope: '*'
          matchPolicy: Equivalent
        mutations:
        - patchType: JSONPatch
          jsonPatch: {expression: '[JSONPatch{op: ''add'', path: ''/metadata/labels/'' + jsonpatch.escapeKey(''example.com/env''), value: ''prod''}]'}
        failurePolicy: Fail
        reinvocationPolicy: Never
    - kind: MutatingAdmissionPolicyBinding
      apiVersion: admissionregistration.k8s.io/v1beta1
      metadata: {name: change}
      spec: {policyName: change}
    input:
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
        labels: {a: b}
      spec:
        replicas: 2
        selector:
          matchLabels: {app: web}
        template:
          metadata:
            labels: {app: web}
          spec:
            containers:
            - {name: web, image: 'registry.example.com/web:1'}
    expect:
      object:
        kind: Deployment
        apiVersion: apps/v1
        metadata:
          name: web
          namespace: default
          labels: {a: b, example.com/env: prod}
          managedFields:
          - manager: ci
            operation: Apply
            apiVersion: apps/v1
            time: '2025-01-01T00:00:01Z'
            fieldsType: FieldsV1
            fieldsV1:
              f:metadata:
                f:labels:
                  f:a: {}
              f:spec:
                f:replicas: {}
                f:selector: {}
                f:template:
                  f:metadata:
                    f:labels:
                      f:app: {}
                  f:spec:
                    f:containers:
                      k:{"name":"web"}:
                        .: {}
                        f:image: {}
                        f:name: {}
        spec:
          replicas: 2
          selector:
            matchLabels: {app: web}
          template:
            metadata:
              labels: {app: web}
            spec:
              containers:
              - name: web
                image: registry.example.com/web:1
                resources: {}
                terminationMessagePath: /dev/termination-log
                terminationMessagePolicy: File
                imagePullPolicy: IfNotPresent
              restartPolicy: Always
              terminationGracePeriodSeconds: 30
              dnsPolicy: ClusterFirst
              securityContext: {}
              schedulerName: default-scheduler
          strategy:
            type: RollingUpdate
            rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
          revisionHistoryLimit: 10
          progressDeadlineSeconds: 600
        status: {}
      warnings: []
  - op: apply
    manager: ci
    dryRun: true
    input:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web}
      spec:
        replicas: 2
        selector:
          matchLabels: {app: web}
        template:
          metadata:
            labels: {app: web}
          spec:
            containers:
            - {name: web, image: 'registry.example.com/web:1'}
    expect:
      error: {code: 403, message: 'policy ''change'' with binding ''change'' denied request: JSON Patch: add operation does not apply: doc is missing path:
          "/metadata/labels/example.com~1env": missing value'}
