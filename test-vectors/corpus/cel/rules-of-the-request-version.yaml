formatVersion: 1
crds: [../crds/crates.cel.example.com.yaml]
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: rules-of-the-request-version
  about: Only the rules of the version in the request run, and not those of the stored one.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: cel.example.com/v1, kind: Crate, metadata: {name: x}, spec: {size: 7}}
    expect:
      error:
        code: 422
        message: 'Crate.cel.example.com "x" is invalid: spec.size: Invalid value: "integer": failed rule: self <= 5'
        causes: [{field: spec.size, reason: FieldValueInvalid}]
  - op: apply
    manager: a
    input: {apiVersion: cel.example.com/v2, kind: Crate, metadata: {name: x}, spec: {size: 7}}
    expect:
      changed: true
      object:
        apiVersion: cel.example.com/v2
        kind: Crate
        metadata:
          managedFields:
          - apiVersion: cel.example.com/v2
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:size': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:02Z"
          name: x
          namespace: default
        spec: {size: 7}
  - op: apply
    manager: a
    input: {apiVersion: cel.example.com/v1, kind: Crate, metadata: {name: x}, spec: {size: 6}}
    expect:
      error:
        code: 422
        message: 'Crate.cel.example.com "x" is invalid: spec.size: Invalid value: "integer": failed rule: self <= 5'
        causes: [{field: spec.size, reason: FieldValueInvalid}]
