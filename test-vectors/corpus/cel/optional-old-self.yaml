formatVersion: 1
crds: [../crds/disks.cel.example.com.yaml]
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: optional-old-self
  about: With optionalOldSelf, a transition rule runs without an old value too.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: cel.example.com/v1, kind: Disk, metadata: {name: x}, spec: {phase: Bound}}
    expect:
      error:
        code: 422
        message: 'Disk.cel.example.com "x" is invalid: spec.phase: Invalid value: "string": failed rule: oldSelf.hasValue() || self == ''New'''
        causes: [{field: spec.phase, reason: FieldValueInvalid}]
  - op: apply
    manager: a
    input: {apiVersion: cel.example.com/v1, kind: Disk, metadata: {name: x}, spec: {phase: New}}
    expect:
      changed: true
      object:
        apiVersion: cel.example.com/v1
        kind: Disk
        metadata:
          managedFields:
          - apiVersion: cel.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:phase': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:02Z"
          name: x
          namespace: default
        spec: {phase: New}
  - op: apply
    manager: a
    input: {apiVersion: cel.example.com/v1, kind: Disk, metadata: {name: x}, spec: {phase: Bound}}
    expect:
      changed: true
      object:
        apiVersion: cel.example.com/v1
        kind: Disk
        metadata:
          managedFields:
          - apiVersion: cel.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:phase': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:03Z"
          name: x
          namespace: default
        spec: {phase: Bound}
