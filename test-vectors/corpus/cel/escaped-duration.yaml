formatVersion: 1
crds: [../crds/samples.cel.example.com.yaml]
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: escaped-duration
  about: A dash in a name is escaped, and the format duration gives a duration.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: cel.example.com/v1, kind: Sample, metadata: {name: x}, spec: {max-age: 3d}}
    expect:
      error:
        code: 422
        message: 'Sample.cel.example.com "x" is invalid: spec: Invalid value: "object": failed rule: self.?max__dash__age.orValue(duration(''1h'')) <= duration(''48h'')'
        causes: [{field: spec, reason: FieldValueInvalid}]
  - op: apply
    manager: a
    input: {apiVersion: cel.example.com/v1, kind: Sample, metadata: {name: x}, spec: {max-age: 2d}}
    expect:
      changed: true
      object:
        apiVersion: cel.example.com/v1
        kind: Sample
        metadata:
          managedFields:
          - apiVersion: cel.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:max-age': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:02Z"
          name: x
          namespace: default
        spec: {max-age: 2d}
