formatVersion: 1
crds: [../crds/samples.cel.example.com.yaml]
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: int-or-string
  about: An int-or-string has the type of its value.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: cel.example.com/v1, kind: Sample, metadata: {name: x}, spec: {port: 0}}
    expect:
      error:
        code: 422
        message: 'Sample.cel.example.com "x" is invalid: spec.port: Invalid value: "": failed rule: type(self) == int ? self > 0 : self == ''http'''
        causes: [{field: spec.port, reason: FieldValueInvalid}]
  - op: apply
    manager: a
    input: {apiVersion: cel.example.com/v1, kind: Sample, metadata: {name: x}, spec: {port: "80"}}
    expect:
      error:
        code: 422
        message: 'Sample.cel.example.com "x" is invalid: spec.port: Invalid value: "": failed rule: type(self) == int ? self > 0 : self == ''http'''
        causes: [{field: spec.port, reason: FieldValueInvalid}]
  - op: apply
    manager: a
    input: {apiVersion: cel.example.com/v1, kind: Sample, metadata: {name: x}, spec: {port: http}}
    expect:
      changed: true
      object:
        apiVersion: cel.example.com/v1
        kind: Sample
        metadata:
          managedFields:
          - apiVersion: cel.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:port': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:03Z"
          name: x
          namespace: default
        spec: {port: http}
