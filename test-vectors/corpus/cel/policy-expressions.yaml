formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: policy-expressions
  about: A policy's expressions must compile, also those that stay as they are when an update takes away what they name.
  steps:
  - op: create
    manager: a
    input:
      apiVersion: admissionregistration.k8s.io/v1
      kind: ValidatingAdmissionPolicy
      metadata: {name: limits}
      spec:
        paramKind: {apiVersion: v1, kind: ConfigMap}
        matchConstraints: {resourceRules: [{apiGroups: [example.com], apiVersions: [v1], operations: [CREATE], resources: [things]}]}
        matchConditions: [{name: configured, expression: has(params.data)}]
        variables: [{name: most, expression: int(params.data.most)}]
        validations: [{expression: object.spec.size <= variables.most, messageExpression: "'over ' + string(variables.most)"}]
        auditAnnotations: [{key: most, valueExpression: params.data.most + ' at most'}]
    expect:
      changed: true
      object:
        kind: ValidatingAdmissionPolicy
        apiVersion: admissionregistration.k8s.io/v1
        metadata:
          name: limits
          managedFields:
          - manager: a
            operation: Update
            apiVersion: admissionregistration.k8s.io/v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:auditAnnotations: {}
                f:failurePolicy: {}
                f:matchConditions: {.: {}, 'k:{"name":"configured"}': {.: {}, 'f:expression': {}, 'f:name': {}}}
                f:matchConstraints: {}
                f:paramKind: {}
                f:validations: {}
                f:variables: {.: {}, 'k:{"name":"most"}': {}}
        spec:
          paramKind: {apiVersion: v1, kind: ConfigMap}
          matchConstraints:
            namespaceSelector: {}
            objectSelector: {}
            resourceRules:
            - operations: [CREATE]
              apiGroups: [example.com]
              apiVersions: [v1]
              resources: [things]
              scope: '*'
            matchPolicy: Equivalent
          validations:
          - expression: object.spec.size <= variables.most
            messageExpression: '''over '' + string(variables.most)'
          failurePolicy: Fail
          auditAnnotations: [{key: most, valueExpression: params.data.most + ' at most'}]
          matchConditions: [{name: configured, expression: has(params.data)}]
          variables: [{name: most, expression: int(params.data.most)}]
        status: {}
  - op: merge-patch
    manager: a
    input: {spec: {paramKind: null}}
    expect:
      error:
        code: 422
        message: |-
          ValidatingAdmissionPolicy.admissionregistration.k8s.io "limits" is invalid: [spec.matchConditions[0].expression: Invalid value: "has(params.data)": compilation failed: ERROR: <input>:1:5: undeclared reference to 'params' (in container '')
           | has(params.data)
           | ....^, spec.variables[0].expression: Invalid value: "int(params.data.most)": compilation failed: ERROR: <input>:1:5: undeclared reference to 'params' (in container '')
           | int(params.data.most)
           | ....^, spec.auditAnnotations[0].valueExpression: Invalid value: "params.data.most + ' at most'": compilation failed: ERROR: <input>:1:1: undeclared reference to 'params' (in container '')
           | params.data.most + ' at most'
           | ^]
        causes:
        - {field: 'spec.auditAnnotations[0].valueExpression', reason: FieldValueInvalid}
        - {field: 'spec.matchConditions[0].expression', reason: FieldValueInvalid}
        - {field: 'spec.variables[0].expression', reason: FieldValueInvalid}
  - op: merge-patch
    manager: a
    input: {spec: {variables: [{name: limit, expression: "5"}]}}
    expect:
      error:
        code: 422
        message: |-
          ValidatingAdmissionPolicy.admissionregistration.k8s.io "limits" is invalid: [spec.validations[0].expression: Invalid value: "object.spec.size <= variables.most": compilation failed: ERROR: <input>:1:30: undefined field 'most'
           | object.spec.size <= variables.most
           | .............................^, spec.validations[0].messageExpression: Invalid value: "'over ' + string(variables.most)": compilation failed: ERROR: <input>:1:27: undefined field 'most'
           | 'over ' + string(variables.most)
           | ..........................^]
        causes:
        - {field: 'spec.validations[0].expression', reason: FieldValueInvalid}
        - {field: 'spec.validations[0].messageExpression', reason: FieldValueInvalid}
  - op: merge-patch
    manager: a
    input: {spec: {validations: [{expression: "variables.most == 'five'"}]}}
    expect:
      error:
        code: 422
        message: |-
          ValidatingAdmissionPolicy.admissionregistration.k8s.io "limits" is invalid: spec.validations[0].expression: Invalid value: "variables.most == 'five'": compilation failed: ERROR: <input>:1:16: found no matching overload for '_==_' applied to '(int, string)'
           | variables.most == 'five'
           | ...............^
        causes: [{field: 'spec.validations[0].expression', reason: FieldValueInvalid}]
  - op: merge-patch
    manager: a
    input: {spec: {matchConditions: [{name: configured, expression: variables.most > 0}]}}
    expect:
      error:
        code: 422
        message: |-
          ValidatingAdmissionPolicy.admissionregistration.k8s.io "limits" is invalid: spec.matchConditions[0].expression: Invalid value: "variables.most > 0": compilation failed: ERROR: <input>:1:1: undeclared reference to 'variables' (in container '')
           | variables.most > 0
           | ^
        causes: [{field: 'spec.matchConditions[0].expression', reason: FieldValueInvalid}]
  - op: merge-patch
    manager: a
    input: {spec: {auditAnnotations: [{key: size, valueExpression: object.spec.size}]}}
    expect:
      error:
        code: 422
        message: 'ValidatingAdmissionPolicy.admissionregistration.k8s.io "limits" is invalid: spec.auditAnnotations[0].valueExpression: Invalid value: "object.spec.size": must evaluate to one of [string null_type] but got dyn'
        causes: [{field: 'spec.auditAnnotations[0].valueExpression', reason: FieldValueInvalid}]
