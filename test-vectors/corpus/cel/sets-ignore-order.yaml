formatVersion: 1
crds: [../crds/disks.cel.example.com.yaml]
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: sets-ignore-order
  about: Sets with the same items are equal in any order.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: cel.example.com/v1, kind: Disk, metadata: {name: x}, spec: {slots: [1, 2]}}
    expect:
      changed: true
      object:
        apiVersion: cel.example.com/v1
        kind: Disk
        metadata:
          managedFields:
          - apiVersion: cel.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:slots': {'v:1': {}, 'v:2': {}}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {slots: [1, 2]}
  - op: apply
    manager: a
    input: {apiVersion: cel.example.com/v1, kind: Disk, metadata: {name: x}, spec: {slots: [2, 1]}}
    expect:
      changed: true
      object:
        apiVersion: cel.example.com/v1
        kind: Disk
        metadata:
          managedFields:
          - apiVersion: cel.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:slots': {'v:1': {}, 'v:2': {}}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:02Z"
          name: x
          namespace: default
        spec: {slots: [2, 1]}
  - op: apply
    manager: a
    input: {apiVersion: cel.example.com/v1, kind: Disk, metadata: {name: x}, spec: {slots: [2, 3]}}
    expect:
      error:
        code: 422
        message: 'Disk.cel.example.com "x" is invalid: spec.slots: Invalid value: "array": failed rule: self == oldSelf'
        causes: [{field: spec.slots, reason: FieldValueInvalid}]
