formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: parameter-missing-denies
  about: A missing parameter refuses the write.
  steps:
  - op: apply
    manager: ci
    dryRun: true
    cluster:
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
        paramRef: {name: none, parameterNotFoundAction: Deny}
        validationActions: [Deny]
    input:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: web}
        template:
          metadata:
            labels: {app: web}
          spec:
            containers:
            - {name: web, image: 'registry.example.com/web:1'}
    expect:
      error: {code: 422, message: 'deployments.apps "web" is forbidden: ValidatingAdmissionPolicy ''rule'' with binding ''rule'' denied request: failed
          to configure binding: no params found for policy binding with `Deny` parameterNotFoundAction'}
