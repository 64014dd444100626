formatVersion: 1
crds: [../crds/samples.cel.example.com.yaml]
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: date-is-a-timestamp
  about: The format date gives a timestamp.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: cel.example.com/v1, kind: Sample, metadata: {name: x}, spec: {due: "2025-06-01"}}
    expect:
      error:
        code: 422
        message: 'Sample.cel.example.com "x" is invalid: spec.due: Invalid value: "string": failed rule: self.getDayOfWeek() != 0'
        causes: [{field: spec.due, reason: FieldValueInvalid}]
  - op: apply
    manager: a
    input: {apiVersion: cel.example.com/v1, kind: Sample, metadata: {name: x}, spec: {due: "2025-06-02"}}
    expect:
      changed: true
      object:
        apiVersion: cel.example.com/v1
        kind: Sample
        metadata:
          managedFields:
          - apiVersion: cel.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:due': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:02Z"
          name: x
          namespace: default
        spec: {due: "2025-06-02"}
