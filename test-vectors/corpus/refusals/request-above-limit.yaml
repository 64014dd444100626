formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: request-above-limit
  about: Quantities compare by amount, and the cause is the map of requests.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: v1, kind: PodTemplate, metadata: {name: x}, template: {spec: {containers: [{name: c, image: i, resources: {requests: {memory: 1Gi}, limits: {memory: 1G}}}]}}}
    expect:
      error:
        code: 422
        message: 'PodTemplate "x" is invalid: template.spec.containers[0].resources.requests: Invalid value: "1Gi": must be less than or equal to memory limit of 1G'
        causes: [{field: 'template.spec.containers[0].resources.requests', reason: FieldValueInvalid}]
