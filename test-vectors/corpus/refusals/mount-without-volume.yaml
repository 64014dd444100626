formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: mount-without-volume
  about: A mount must name a volume of the pod.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: v1, kind: PodTemplate, metadata: {name: x}, template: {spec: {containers: [{name: c, image: i, volumeMounts: [{name: data, mountPath: /data}]}]}}}
    expect:
      error:
        code: 422
        message: 'PodTemplate "x" is invalid: template.spec.containers[0].volumeMounts[0].name: Not found: "data"'
        causes: [{field: 'template.spec.containers[0].volumeMounts[0].name', reason: FieldValueNotFound}]
