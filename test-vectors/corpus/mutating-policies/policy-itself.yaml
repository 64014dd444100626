formatVersion: 1
featureGates: {MutatingAdmissionPolicy: true}
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: policy-itself
  about: A policy is refused for a patch of the wrong type, and for a rule that matches deletions.
  steps:
  - op: create
    manager: ci
    dryRun: true
    input:
      apiVersion: admissionregistration.k8s.io/v1beta1
      kind: MutatingAdmissionPolicy
      metadata: {name: change}
      spec:
        matchConstraints: {resourceRules: [{apiGroups: [example.com], apiVersions: [v1], operations: [CREATE], resources: [widgets]}]}
        reinvocationPolicy: Never
        mutations: [{patchType: JSONPatch, jsonPatch: {expression: "[]"}}]
    expect:
      error:
        code: 422
        message: 'MutatingAdmissionPolicy.admissionregistration.k8s.io "change" is invalid: spec.mutations[0].jsonPatch.expression: Invalid value: "[]": must evaluate to list(JSONPatch) but got list(dyn)'
        causes: [{field: 'spec.mutations[0].jsonPatch.expression', reason: FieldValueInvalid}]
  - op: create
    manager: ci
    dryRun: true
    input:
      apiVersion: admissionregistration.k8s.io/v1beta1
      kind: MutatingAdmissionPolicy
      metadata: {name: change}
      spec:
        matchConstraints: {resourceRules: [{apiGroups: [example.com], apiVersions: [v1], operations: [CREATE], resources: [widgets]}]}
        reinvocationPolicy: Never
        mutations: [{patchType: JSONPatch, applyConfiguration: {expression: "Object{}"}}]
    expect:
      error:
        code: 422
        message: 'MutatingAdmissionPolicy.admissionregistration.k8s.io "change" is invalid: [spec.mutations[0].jsonPatch: Required value: must be specified when patchType is JSONPatch, spec.mutations[0].applyConfiguration: Invalid value: "{applyConfiguration}": must not be specified when patchType is JSONPatch]'
        causes:
        - {field: 'spec.mutations[0].applyConfiguration', reason: FieldValueInvalid}
        - {field: 'spec.mutations[0].jsonPatch', reason: FieldValueRequired}
  - op: create
    manager: ci
    dryRun: true
    input:
      apiVersion: admissionregistration.k8s.io/v1beta1
      kind: MutatingAdmissionPolicy
      metadata: {name: change}
      spec:
        matchConstraints: {resourceRules: [{apiGroups: [example.com], apiVersions: [v1], operations: [DELETE], resources: [widgets]}]}
        reinvocationPolicy: Never
        mutations: [{patchType: ApplyConfiguration, applyConfiguration: {expression: "Object{}"}}]
    expect:
      error:
        code: 422
        message: 'MutatingAdmissionPolicy.admissionregistration.k8s.io "change" is invalid: spec.matchConstraints.resourceRules.operations: Unsupported value: "DELETE": supported values: "*", "CONNECT", "CREATE", "UPDATE"'
        causes: [{field: spec.matchConstraints.resourceRules.operations, reason: FieldValueNotSupported}]
  - op: create
    manager: ci
    dryRun: true
    input:
      apiVersion: admissionregistration.k8s.io/v1beta1
      kind: MutatingAdmissionPolicy
      metadata: {name: change}
      spec:
        matchConstraints: {resourceRules: [{apiGroups: [example.com], apiVersions: [v1], operations: [CREATE], resources: [widgets]}]}
        reinvocationPolicy: Never
        mutations: [{patchType: ApplyConfiguration, applyConfiguration: {expression: "Object{}"}}]
    expect:
      warnings: []
      object:
        kind: MutatingAdmissionPolicy
        apiVersion: admissionregistration.k8s.io/v1beta1
        metadata:
          name: change
          managedFields:
          - manager: ci
            operation: Update
            apiVersion: admissionregistration.k8s.io/v1beta1
            time: "2025-01-01T00:00:04Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:failurePolicy': {}, 'f:matchConstraints': {}, 'f:mutations': {}, 'f:reinvocationPolicy': {}}}
        spec:
          matchConstraints:
            namespaceSelector: {}
            objectSelector: {}
            resourceRules:
            - operations: [CREATE]
              apiGroups: [example.com]
              apiVersions: [v1]
              resources: [widgets]
              scope: '*'
            matchPolicy: Equivalent
          mutations: [{patchType: ApplyConfiguration, applyConfiguration: {expression: 'Object{}'}}]
          failurePolicy: Fail
          reinvocationPolicy: Never
