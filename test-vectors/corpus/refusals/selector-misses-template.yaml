formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: selector-misses-template
  about: The cause of a selector that misses its template is the labels.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: apps/v1, kind: Deployment, metadata: {name: x}, spec: {selector: {matchLabels: {app: a}},
      template: {metadata: {labels: {app: b}}, spec: {containers: [{name: c, image: i}]}}}}
    expect:
      error:
        code: 422
        message: 'Deployment.apps "x" is invalid: spec.template.metadata.labels: Invalid value: {"app":"b"}: `selector` does not match template `labels`'
        causes: [{field: spec.template.metadata.labels, reason: FieldValueInvalid}]
