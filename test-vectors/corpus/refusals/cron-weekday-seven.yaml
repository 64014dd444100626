formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: cron-weekday-seven
  about: A schedule counts weekdays from 0 to 6.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: batch/v1, kind: CronJob, metadata: {name: x}, spec: {schedule: "0 0 * * 7",
      jobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: c, image: i}]}}}}}}
    expect:
      error:
        code: 422
        message: 'CronJob.batch "x" is invalid: spec.schedule: Invalid value: "0 0 * * 7": end of range (7) above maximum (6): 7'
        causes: [{field: spec.schedule, reason: FieldValueInvalid}]
