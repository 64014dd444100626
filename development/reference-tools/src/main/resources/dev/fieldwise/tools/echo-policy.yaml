# Makes a dry run by the field manager "fieldwise-echo" fail with the decoded, defaulted object in its message. That
# comes before validation, so any field can be probed without building a valid object around it. It calls nothing out.
apiVersion: admissionregistration.k8s.io/v1alpha1
kind: MutatingAdmissionPolicy
metadata: {name: fieldwise-echo}
spec:
  failurePolicy: Fail
  reinvocationPolicy: Never
  matchConstraints:
    resourceRules: [{apiGroups: ["*"], apiVersions: ["*"], operations: [CREATE], resources: ["*"]}]
  matchConditions:
  - name: asked
    expression: "request.dryRun && request.options.?fieldManager.orValue('') == 'fieldwise-echo'"
  mutations:
  - patchType: JSONPatch
    jsonPatch:
      expression: "[JSONPatch{op: 'test', path: {'': ''}['%s'.format([dyn(object)])], value: 1}]"
---
apiVersion: admissionregistration.k8s.io/v1alpha1
kind: MutatingAdmissionPolicyBinding
metadata: {name: fieldwise-echo}
spec: {policyName: fieldwise-echo}
