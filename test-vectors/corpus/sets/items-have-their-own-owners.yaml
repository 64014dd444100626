formatVersion: 1
crds: [../crds/widgets.flows.example.com.yaml]
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: items-have-their-own-owners
  about: Applied sets unite, and a manager removes only what it alone owns.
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
  - op: apply
    manager: b
    input: {apiVersion: flows.example.com/v1, kind: Widget, metadata: {name: x}, spec: {set: [q, r]}}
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
          - apiVersion: flows.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:set': {'v:"q"': {}, 'v:"r"': {}}}}
            manager: b
            operation: Apply
            time: "2025-01-01T00:00:02Z"
          name: x
          namespace: default
        spec: {mode: auto, set: [p, q, r]}
  - op: apply
    manager: a
    input: {apiVersion: flows.example.com/v1, kind: Widget, metadata: {name: x}, spec: {set: [s]}}
    expect:
      changed: true
      object:
        apiVersion: flows.example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: flows.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:set': {'v:"q"': {}, 'v:"r"': {}}}}
            manager: b
            operation: Apply
            time: "2025-01-01T00:00:02Z"
          - apiVersion: flows.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:set': {'v:"s"': {}}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:03Z"
          name: x
          namespace: default
        spec: {mode: auto, set: [q, r, s]}
