formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: enum-in-lower-case
  about: The values of an enum are case-sensitive.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: v1, kind: PodTemplate, metadata: {name: x}, template: {spec: {containers: [{name: c, image: i, imagePullPolicy: always}]}}}
    expect:
      error:
        code: 422
        message: 'PodTemplate "x" is invalid: template.spec.containers[0].imagePullPolicy: Unsupported value: "always": supported values: "Always", "IfNotPresent", "Never"'
        causes: [{field: 'template.spec.containers[0].imagePullPolicy', reason: FieldValueNotSupported}]
