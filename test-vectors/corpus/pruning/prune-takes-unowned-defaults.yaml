formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/presets.rules.example.com.yaml]
scenarios:
- name: prune-takes-unowned-defaults
  about: Unowned (defaulted) fields go with an unclaimed struct and stay in a claimed one; a pruned field that has a default comes back unowned.
  steps:
  - op: apply
    manager: a
    input:
      apiVersion: rules.example.com/v1
      kind: Preset
      metadata: {name: x}
      spec: {a: "1", mode: manual, box: {p: "1"}, limits: {p: "1"}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Preset
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}, 'f:box': {'f:p': {}}, 'f:limits': {'f:p': {}}, 'f:mode': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {a: "1", box: {p: "1", q: d}, limits: {p: "1", q: d}, mode: manual}
  - op: apply
    manager: a
    input:
      apiVersion: rules.example.com/v1
      kind: Preset
      metadata: {name: x}
      spec: {a: "1", box: {}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Preset
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}, 'f:box': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:02Z"
          name: x
          namespace: default
        spec: {a: "1", box: {q: d}, limits: {q: d}, mode: auto}
  - op: apply
    manager: a
    input: {apiVersion: rules.example.com/v1, kind: Preset, metadata: {name: x}, spec: {a: "1"}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Preset
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:03Z"
          name: x
          namespace: default
        spec: {a: "1", limits: {q: d}, mode: auto}
  - op: apply
    manager: b
    input:
      apiVersion: rules.example.com/v1
      kind: Preset
      metadata: {name: x}
      spec: {mode: manual}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Preset
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:03Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:mode': {}}}
            manager: b
            operation: Apply
            time: "2025-01-01T00:00:04Z"
          name: x
          namespace: default
        spec: {a: "1", limits: {q: d}, mode: manual}
