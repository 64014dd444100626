formatVersion: 1
crds: [../crds/disks.cel.example.com.yaml]
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: items-pair-by-key
  about: The old value of an item is the one with its key, at any position.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: cel.example.com/v1, kind: Disk, metadata: {name: x}, spec: {parts: [{name: a, size: 1}, {name: b, size: 5}]}}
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
                f:parts:
                  k:{"name":"a"}: {.: {}, 'f:name': {}, 'f:size': {}}
                  k:{"name":"b"}: {.: {}, 'f:name': {}, 'f:size': {}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {parts: [{name: a, size: 1}, {name: b, size: 5}]}
  - op: apply
    manager: a
    input: {apiVersion: cel.example.com/v1, kind: Disk, metadata: {name: x}, spec: {parts: [{name: b, size: 4}, {name: a, size: 6}]}}
    expect:
      error:
        code: 422
        message: 'Disk.cel.example.com "x" is invalid: spec.parts[0].size: Invalid value: "integer": failed rule: self >= oldSelf'
        causes: [{field: 'spec.parts[0].size', reason: FieldValueInvalid}]
