formatVersion: 1
crds: [../crds/samples.cel.example.com.yaml]
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: null-is-not-set
  about: has() is false for a null field.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: cel.example.com/v1, kind: Sample, metadata: {name: x}, spec: {namespace: a, note: null}}
    expect:
      error:
        code: 422
        message: 'Sample.cel.example.com "x" is invalid: spec: Invalid value: "object": failed rule: has(self.note) == has(self.__namespace__)'
        causes: [{field: spec, reason: FieldValueInvalid}]
  - op: apply
    manager: a
    input: {apiVersion: cel.example.com/v1, kind: Sample, metadata: {name: x}, spec: {namespace: a, note: b}}
    expect:
      changed: true
      object:
        apiVersion: cel.example.com/v1
        kind: Sample
        metadata:
          managedFields:
          - apiVersion: cel.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:namespace': {}, 'f:note': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:02Z"
          name: x
          namespace: default
        spec: {namespace: a, note: b}
