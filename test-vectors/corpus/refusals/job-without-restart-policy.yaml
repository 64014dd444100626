formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: job-without-restart-policy
  about: The default restartPolicy is none for a Job, so the cause is that one is required.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: batch/v1, kind: Job, metadata: {name: x}, spec: {template: {spec: {containers: [{name: c, image: i}]}}}}
    expect:
      error:
        code: 422
        message: 'Job.batch "x" is invalid: spec.template.spec.restartPolicy: Required value: valid values: "OnFailure", "Never"'
        causes: [{field: spec.template.spec.restartPolicy, reason: FieldValueRequired}]
