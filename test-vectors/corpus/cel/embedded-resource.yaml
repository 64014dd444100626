formatVersion: 1
crds: [../crds/samples.cel.example.com.yaml]
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: embedded-resource
  about: An embedded resource has a kind and a name that its schema does not declare.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: cel.example.com/v1, kind: Sample, metadata: {name: x}, spec: {template: {apiVersion: v1, kind: Pod, metadata: {name: b}}}}
    expect:
      error:
        code: 422
        message: 'Sample.cel.example.com "x" is invalid: spec.template: Invalid value: "object": failed rule: self.kind == ''Pod'' && self.metadata.name == ''a'''
        causes: [{field: spec.template, reason: FieldValueInvalid}]
  - op: apply
    manager: a
    input: {apiVersion: cel.example.com/v1, kind: Sample, metadata: {name: x}, spec: {template: {apiVersion: v1, kind: Pod, metadata: {name: a}}}}
    expect:
      changed: true
      object:
        apiVersion: cel.example.com/v1
        kind: Sample
        metadata:
          managedFields:
          - apiVersion: cel.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:template': {'f:apiVersion': {}, 'f:kind': {}, 'f:metadata': {'f:name': {}}}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:02Z"
          name: x
          namespace: default
        spec: {template: {apiVersion: v1, kind: Pod, metadata: {name: a}}}
