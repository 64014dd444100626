formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
featureGates: {MutatingAdmissionPolicy: true}
scenarios:
- name: of-an-atomic-list
  about: An apply configuration may not set what is atomic.
  ignore: [/status/conditions]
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
          - operations: [CREATE]
            apiGroups: ['']
            apiVersions: [v1]
            resources: [pods]
            scope: '*'
          matchPolicy: Equivalent
        mutations:
        - patchType: ApplyConfiguration
          applyConfiguration: {expression: 'Object{spec: Object.spec{tolerations: [Object.spec.tolerations{key: ''spot'', operator: ''Exists''}]}}'}
        failurePolicy: Fail
        reinvocationPolicy: Never
    - kind: MutatingAdmissionPolicyBinding
      apiVersion: admissionregistration.k8s.io/v1beta1
      metadata: {name: change}
      spec: {policyName: change}
    input:
      apiVersion: v1
      kind: Pod
      metadata: {name: web}
      spec:
        containers:
        - {name: web, image: 'web:1'}
    expect:
      error: {code: 403, message: 'policy ''change'' with binding ''change'' denied request: error applying patch: invalid ApplyConfiguration: may not mutate
          atomic arrays, maps or structs: .spec.tolerations'}
