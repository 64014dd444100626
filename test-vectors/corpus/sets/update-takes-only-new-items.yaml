formatVersion: 1
crds: [../crds/widgets.flows.example.com.yaml]
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: update-takes-only-new-items
  about: A patch that replaces a set owns the items that it added, and frees those that it removed.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: flows.example.com/v1, kind: Widget, metadata: {name: x}, spec: {set: [p, q]}}
    expect:
      changed: true
      object:
        apiVersion: flows.example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: flows.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:set': {'v:"p"': {}, 'v:"q"': {}}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {mode: auto, set: [p, q]}
  - op: merge-patch
    manager: b
    input: {spec: {set: [q, r]}}
    expect:
      changed: true
      object:
        apiVersion: flows.example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: flows.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:set': {'v:"q"': {}}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          - apiVersion: flows.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:set': {'v:"r"': {}}}}
            manager: b
            operation: Update
            time: "2025-01-01T00:00:02Z"
          name: x
          namespace: default
        spec: {mode: auto, set: [q, r]}
  - op: apply
    manager: a
    input: {apiVersion: flows.example.com/v1, kind: Widget, metadata: {name: x}, spec: {set: [p]}}
    expect:
      changed: true
      object:
        apiVersion: flows.example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: flows.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:set': {'v:"p"': {}}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:03Z"
          - apiVersion: flows.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:set': {'v:"r"': {}}}}
            manager: b
            operation: Update
            time: "2025-01-01T00:00:02Z"
          name: x
          namespace: default
        spec: {mode: auto, set: [r, p]}
