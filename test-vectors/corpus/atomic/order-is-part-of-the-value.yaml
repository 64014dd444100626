formatVersion: 1
crds: [../crds/widgets.flows.example.com.yaml]
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: order-is-part-of-the-value
  about: The same items in another order are another atomic list.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: flows.example.com/v1, kind: Widget, metadata: {name: x}, spec: {atomic: [p, q]}}
    expect:
      changed: true
      object:
        apiVersion: flows.example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: flows.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:atomic': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {atomic: [p, q], mode: auto}
  - op: apply
    manager: b
    input: {apiVersion: flows.example.com/v1, kind: Widget, metadata: {name: x}, spec: {atomic: [p, q]}}
    expect:
      changed: true
      object:
        apiVersion: flows.example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: flows.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:atomic': {}}}
            manager: b
            operation: Apply
          - apiVersion: flows.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:atomic': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {atomic: [p, q], mode: auto}
  - op: apply
    manager: b
    input: {apiVersion: flows.example.com/v1, kind: Widget, metadata: {name: x}, spec: {atomic: [q, p]}}
    expect:
      conflicts: [{field: .spec.atomic, message: conflict with "a"}]
      message: 'Apply failed with 1 conflict: conflict with "a": .spec.atomic'
