formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: equivalent-version
  about: A policy sees the object in the version that its rule names.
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
            apiGroups: [autoscaling]
            apiVersions: [v2]
            resources: [horizontalpodautoscalers]
            scope: '*'
          matchPolicy: Equivalent
        validations:
        - {expression: object.apiVersion == 'autoscaling/v2' && object.spec.maxReplicas <= 5, message: breaks the rule}
        failurePolicy: Fail
      status: {}
    - kind: ValidatingAdmissionPolicyBinding
      apiVersion: admissionregistration.k8s.io/v1
      metadata: {name: rule}
      spec:
        policyName: rule
        validationActions: [Deny]
    input:
      apiVersion: autoscaling/v1
      kind: HorizontalPodAutoscaler
      metadata: {name: web}
      spec:
        scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
        maxReplicas: 4
    expect:
      object:
        kind: HorizontalPodAutoscaler
        apiVersion: autoscaling/v1
        metadata:
          name: web
          namespace: default
          managedFields:
          - manager: ci
            operation: Apply
            apiVersion: autoscaling/v1
            time: '2025-01-01T00:00:01Z'
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:maxReplicas: {}
                f:scaleTargetRef: {}
        spec:
          scaleTargetRef: {kind: Deployment, name: web, apiVersion: apps/v1}
          minReplicas: 1
          maxReplicas: 4
          targetCPUUtilizationPercentage: 80
        status: {currentReplicas: 0, desiredReplicas: 0}
      warnings: []
  - op: apply
    manager: ci
    dryRun: true
    input:
      apiVersion: autoscaling/v1
      kind: HorizontalPodAutoscaler
      metadata: {name: web}
      spec:
        scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
        maxReplicas: 9
    expect:
      error: {code: 422, message: 'horizontalpodautoscalers.autoscaling "web" is forbidden: ValidatingAdmissionPolicy ''rule'' with binding ''rule'' denied
          request: breaks the rule'}
