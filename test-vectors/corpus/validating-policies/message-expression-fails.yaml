formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: message-expression-fails
  about: A message expression that fails falls back on the message.
  steps:
  - op: apply
    manager: ci
    dryRun: true
    cluster:
    - kind: ValidatingAdmissionPolicy
      apiVersion: admissionregistration.k8s.io/v1
      metadata: {name: rule}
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
        validations:
        - {expression: object.spec.replicas <= 5, message: too many, messageExpression: 'object.metadata.labels[''team''] + '' asks too much'''}
        failurePolicy: Fail
      status: {}
    - kind: ValidatingAdmissionPolicyBinding
      apiVersion: admissionregistration.k8s.io/v1
      metadata: {name: rule}
      spec:
        policyName: rule
        validationActions: [Deny]
    input:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web}
      spec:
        replicas: 9
        selector:
          matchLabels: {app: web}
        template:
          metadata:
            labels: {app: web}
          spec:
            containers:
            - {name: web, image: 'registry.example.com/web:1'}
    expect:
      error: {code: 422, message: 'deployments.apps "web" is forbidden: ValidatingAdmissionPolicy ''rule'' with binding ''rule'' denied request: too many'}
  - op: apply
    manager: ci
    dryRun: true
    input:
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
        labels: {team: shop}
      spec:
        replicas: 9
        selector:
          matchLabels: {app: web}
        template:
          metadata:
            labels: {app: web}
          spec:
            containers:
            - {name: web, image: 'registry.example.com/web:1'}
    expect:
      error: {code: 422, message: 'deployments.apps "web" is forbidden: ValidatingAdmissionPolicy ''rule'' with binding ''rule'' denied request: shop asks
          too much'}
