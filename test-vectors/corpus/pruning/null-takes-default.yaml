formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/presets.rules.example.com.yaml]
scenarios:
- name: null-takes-default
  about: A null in a non-nullable field with a default is owned and stored as the default; on create the creator owns defaults, on apply nobody does.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: rules.example.com/v1, kind: Preset, metadata: {name: x}, spec: {mode: null}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Preset
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:mode': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {limits: {q: d}, mode: auto}
  - op: apply
    manager: a
    input: {apiVersion: rules.example.com/v1, kind: Preset, metadata: {name: x}, spec: {mode: null}}
    expect:
      changed: false
      object:
        apiVersion: rules.example.com/v1
        kind: Preset
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:mode': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {limits: {q: d}, mode: auto}
  - op: update
    manager: u
    input: {apiVersion: rules.example.com/v1, kind: Preset, metadata: {name: x}, spec: {box: {}}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Preset
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:mode': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:box': {.: {}, 'f:q': {}}}}
            manager: u
            operation: Update
            time: "2025-01-01T00:00:03Z"
          name: x
          namespace: default
        spec: {box: {q: d}, limits: {q: d}, mode: auto}
  - op: apply
    manager: a
    input:
      apiVersion: rules.example.com/v1
      kind: Preset
      metadata: {name: x}
      spec: {mode: null, box: {q: z}}
    expect:
      conflicts: [{field: .spec.box.q, message: conflict with "u" using rules.example.com/v1}]
      message: 'Apply failed with 1 conflict: conflict with "u" using rules.example.com/v1: .spec.box.q'
