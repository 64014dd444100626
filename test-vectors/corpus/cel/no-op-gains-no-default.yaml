formatVersion: 1
crds: [../crds/barrels.cel.example.com.yaml]
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: no-op-gains-no-default
  about: An apply that changes nothing does not gain a default that only its version has, so an immutable spec stays equal.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: cel.example.com/v2, kind: Barrel, metadata: {name: x}, spec: {size: 1}}
    expect:
      changed: true
      object:
        apiVersion: cel.example.com/v2
        kind: Barrel
        metadata:
          managedFields:
          - apiVersion: cel.example.com/v2
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:size': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {size: 1}
  - op: apply
    manager: a
    input: {apiVersion: cel.example.com/v2, kind: Barrel, metadata: {name: x}, spec: {size: 1}}
    expect:
      changed: false
      object:
        apiVersion: cel.example.com/v2
        kind: Barrel
        metadata:
          managedFields:
          - apiVersion: cel.example.com/v2
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:size': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {size: 1}
  - op: update
    manager: a
    input: {apiVersion: cel.example.com/v2, kind: Barrel, metadata: {name: x}, spec: {size: 1}}
    expect:
      error:
        code: 422
        message: 'Barrel.cel.example.com "x" is invalid: spec: Invalid value: "object": failed rule: self == oldSelf'
        causes: [{field: spec, reason: FieldValueInvalid}]
