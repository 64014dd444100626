formatVersion: 1
crds: [../crds/disks.cel.example.com.yaml]
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: optional-old-self-has-no-schema
  about: A set inside an optional oldSelf is a plain list, so its order counts.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: cel.example.com/v1, kind: Disk, metadata: {name: x}, spec: {pins: [1, 2]}}
    expect:
      changed: true
      object:
        apiVersion: cel.example.com/v1
        kind: Disk
        metadata:
          managedFields:
          - apiVersion: cel.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:pins': {'v:1': {}, 'v:2': {}}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {pins: [1, 2]}
  - op: apply
    manager: a
    input: {apiVersion: cel.example.com/v1, kind: Disk, metadata: {name: x}, spec: {pins: [2, 1]}}
    expect:
      error:
        code: 422
        message: 'Disk.cel.example.com "x" is invalid: spec.pins: Invalid value: "array": failed rule: oldSelf.orValue(self) == self'
        causes: [{field: spec.pins, reason: FieldValueInvalid}]
