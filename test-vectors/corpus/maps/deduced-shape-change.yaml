formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/widgets.rules.example.com.yaml]
scenarios:
- name: deduced-shape-change
  about: Map to scalar modifies the node and removes its children; map to null only removes the children.
  steps:
  - op: apply
    manager: a
    input:
      apiVersion: rules.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {free: {m: {k: 1}, s: 1, z: {k: 1}}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:free': {'f:m': {.: {}, 'f:k': {}}, 'f:s': {}, 'f:z': {.: {}, 'f:k': {}}}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {free: {m: {k: 1}, s: 1, z: {k: 1}}}
  - op: apply
    manager: b
    input:
      apiVersion: rules.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {free: {m: 5}}
    expect:
      conflicts: [{field: .spec.free.m, message: conflict with "a"}]
      message: 'Apply failed with 1 conflict: conflict with "a": .spec.free.m'
  - op: apply
    manager: b
    input:
      apiVersion: rules.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {free: {s: {k: 1}}}
    expect:
      conflicts: [{field: .spec.free.s, message: conflict with "a"}]
      message: 'Apply failed with 1 conflict: conflict with "a": .spec.free.s'
  - op: apply
    manager: b
    force: true
    input:
      apiVersion: rules.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {free: {m: 5, s: {k: 1}}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:free': {'f:z': {.: {}, 'f:k': {}}}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:free': {'f:m': {}, 'f:s': {.: {}, 'f:k': {}}}}}
            manager: b
            operation: Apply
            time: "2025-01-01T00:00:04Z"
          name: x
          namespace: default
        spec: {free: {m: 5, s: {k: 1}, z: {k: 1}}}
  - op: update
    manager: u
    input:
      apiVersion: rules.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {free: {m: 5, s: {k: 1}, z: null}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:free': {'f:z': {}}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:free': {'f:m': {}, 'f:s': {.: {}, 'f:k': {}}}}}
            manager: b
            operation: Apply
            time: "2025-01-01T00:00:04Z"
          name: x
          namespace: default
        spec: {free: {m: 5, s: {k: 1}, z: null}}
