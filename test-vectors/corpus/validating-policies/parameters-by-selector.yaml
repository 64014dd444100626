formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: parameters-by-selector
  about: A policy runs once for each parameter that is selected.
  steps:
  - op: apply
    manager: ci
    dryRun: true
    cluster:
    - kind: ConfigMap
      apiVersion: v1
      metadata:
        name: a
        namespace: default
        labels: {use: x}
      data: {most: '8'}
    - kind: ConfigMap
      apiVersion: v1
      metadata:
        name: b
        namespace: default
        labels: {use: x}
      data: {most: '4'}
    - kind: ConfigMap
      apiVersion: v1
      metadata: {name: c, namespace: default}
      data: {most: '1'}
    - kind: ValidatingAdmissionPolicy
      apiVersion: admissionregistration.k8s.io/v1
      metadata: {name: rule}
      spec:
        paramKind: {apiVersion: v1, kind: ConfigMap}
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
        validations:
        - {expression: object.spec.replicas <= int(params.data.most), message: breaks the rule}
        failurePolicy: Fail
      status: {}
    - kind: ValidatingAdmissionPolicyBinding
      apiVersion: admissionregistration.k8s.io/v1
      metadata: {name: rule}
      spec:
        policyName: rule
        paramRef:
          selector:
            matchLabels: {use: x}
          parameterNotFoundAction: Deny
        validationActions: [Deny]
    input:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web}
      spec:
        replicas: 4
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
          managedFields:
          - manager: ci
            operation: Apply
            apiVersion: apps/v1
            time: '2025-01-01T00:00:01Z'
            fieldsType: FieldsV1
            fieldsV1:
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
          replicas: 4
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
        replicas: 6
        selector:
          matchLabels: {app: web}
        template:
          metadata:
            labels: {app: web}
          spec:
            containers:
            - {name: web, image: 'registry.example.com/web:1'}
    expect:
      error: {code: 422, message: 'deployments.apps "web" is forbidden: ValidatingAdmissionPolicy ''rule'' with binding ''rule'' denied request: breaks
          the rule'}
