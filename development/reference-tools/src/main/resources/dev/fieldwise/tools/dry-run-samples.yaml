# Valid objects of the kinds that the echo policy cannot see. Between them they hold every record of those kinds, as the
# first item where it is in a list.
#
# One that has a status is stored for a moment, so it must neither call out nor affect any request.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: probe}
webhooks:
- name: probe.example.com
  admissionReviewVersions: [v1]
  sideEffects: None
  clientConfig: {service: {namespace: default, name: probe}}
  rules: [{apiGroups: [example.com], apiVersions: [v1], operations: [CREATE], resources: [probes]}]
  matchConditions: [{name: a, expression: "true"}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata: {name: probe}
webhooks:
- name: probe.example.com
  admissionReviewVersions: [v1]
  sideEffects: None
  clientConfig: {service: {namespace: default, name: probe}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: fieldwise-probe}
spec:
  paramKind: {apiVersion: v1, kind: ConfigMap}
  matchConstraints:
    resourceRules: [{apiGroups: [example.com], apiVersions: [v1], operations: [CREATE], resources: [probes]}]
  variables: [{name: a, expression: "true"}]
  validations: [{expression: "true"}]
  auditAnnotations: [{key: a, valueExpression: "'a'"}]
status:
  typeChecking: {expressionWarnings: [{fieldRef: "spec.validations[0].expression", warning: a}]}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: probe}
spec:
  policyName: probe
  validationActions: [Audit]
  paramRef: {name: probe, parameterNotFoundAction: Allow}
  matchResources: {}
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata: {name: v1.remote.example.com}
spec:
  group: remote.example.com
  version: v1
  groupPriorityMinimum: 1
  versionPriority: 1
  service: {namespace: default, name: probe}
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata: {name: v1.local.example.com}
spec: {group: local.example.com, version: v1, groupPriorityMinimum: 1, versionPriority: 1}
status:
  conditions: [{type: Probed, status: "True"}]
---
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicy
metadata: {name: fieldwise-probe}
spec:
  paramKind: {apiVersion: v1, kind: ConfigMap}
  matchConstraints:
    resourceRules: [{apiGroups: [example.com], apiVersions: [v1], operations: [CREATE], resources: [probes]}]
  variables: [{name: a, expression: "true"}]
  reinvocationPolicy: Never
  mutations:
    - {patchType: ApplyConfiguration, applyConfiguration: {expression: "Object{}"}}
    - {patchType: JSONPatch, jsonPatch: {expression: "[JSONPatch{op: 'remove', path: '/a'}]"}}
---
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicyBinding
metadata: {name: probe}
spec:
  policyName: probe
  paramRef: {name: probe, parameterNotFoundAction: Allow}
  matchResources: {}
