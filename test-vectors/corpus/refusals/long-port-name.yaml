formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: long-port-name
  about: The name of a container port has at most 15 characters.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: v1, kind: PodTemplate, metadata: {name: x}, template: {spec: {containers: [{name: c, image: i, ports: [{name: prometheus-metrics, containerPort: 9090}]}]}}}
    expect:
      error:
        code: 422
        message: 'PodTemplate "x" is invalid: template.spec.containers[0].ports[0].name: Invalid value: "prometheus-metrics": must be no more than 15 characters'
        causes: [{field: 'template.spec.containers[0].ports[0].name', reason: FieldValueInvalid}]
