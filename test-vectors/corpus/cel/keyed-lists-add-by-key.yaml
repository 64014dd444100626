formatVersion: 1
crds: [../crds/disks.cel.example.com.yaml]
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: keyed-lists-add-by-key
  about: In a sum of keyed lists, an item on the right replaces the one with its key.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: cel.example.com/v1, kind: Disk, metadata: {name: x}, spec: {parts: [{name: a, size: 1}]}}
    expect:
      changed: true
      object:
        apiVersion: cel.example.com/v1
        kind: Disk
        metadata:
          managedFields:
          - apiVersion: cel.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:parts': {'k:{"name":"a"}': {.: {}, 'f:name': {}, 'f:size': {}}}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {parts: [{name: a, size: 1}]}
  - op: apply
    manager: a
    input: {apiVersion: cel.example.com/v1, kind: Disk, metadata: {name: x}, spec: {parts: [{name: b}, {name: a, size: 2}]}}
    expect:
      changed: true
      object:
        apiVersion: cel.example.com/v1
        kind: Disk
        metadata:
          managedFields:
          - apiVersion: cel.example.com/v1
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:parts: {'k:{"name":"a"}': {.: {}, 'f:name': {}, 'f:size': {}}, 'k:{"name":"b"}': {.: {}, 'f:name': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:02Z"
          name: x
          namespace: default
        spec: {parts: [{name: b}, {name: a, size: 2}]}
  - op: apply
    manager: a
    input: {apiVersion: cel.example.com/v1, kind: Disk, metadata: {name: x}, spec: {parts: [{name: b}]}}
    expect:
      error:
        code: 422
        message: 'Disk.cel.example.com "x" is invalid: spec.parts: Invalid value: "array": no part may be removed'
        causes: [{field: spec.parts, reason: FieldValueInvalid}]
