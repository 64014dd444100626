formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
featureGates: {MutatingAdmissionPolicy: true}
scenarios:
- name: makes-it-invalid
  about: The mutated object is validated.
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
        - patchType: ApplyConfiguration
          applyConfiguration: {expression: 'Object{spec: Object.spec{replicas: -1}}'}
        failurePolicy: Fail
        reinvocationPolicy: Never
    - kind: MutatingAdmissionPolicyBinding
      apiVersion: admissionregistration.k8s.io/v1beta1
      metadata: {name: change}
      spec: {policyName: change}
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
      error:
        code: 422
        message: 'Deployment.apps "web" is invalid: spec.replicas: Invalid value: -1: must be greater than or equal to 0'
        causes:
        - {field: spec.replicas, reason: FieldValueInvalid}
