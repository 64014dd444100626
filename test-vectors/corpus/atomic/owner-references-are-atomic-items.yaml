formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/widgets.rules.example.com.yaml]
scenarios:
- name: owner-references-are-atomic-items
  about: ownerReferences is keyed by uid and each item is one leaf; an exact duplicate in an update is dropped.
  steps:
  - op: apply
    manager: a
    input:
      apiVersion: rules.example.com/v1
      kind: Widget
      metadata: {name: x, ownerReferences: [{apiVersion: v1, kind: K, name: o, uid: "1"}]}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:metadata': {'f:ownerReferences': {'k:{"uid":"1"}': {}}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
          ownerReferences: [{apiVersion: v1, kind: K, name: o, uid: "1"}]
  - op: apply
    manager: b
    input:
      apiVersion: rules.example.com/v1
      kind: Widget
      metadata: {name: x, ownerReferences: [{apiVersion: v1, kind: K, name: p, uid: "1"}]}
    expect:
      conflicts: [{field: '.metadata.ownerReferences[uid="1"]', message: conflict with "a"}]
      message: 'Apply failed with 1 conflict: conflict with "a": .metadata.ownerReferences[uid="1"]'
  - op: update
    manager: u
    input:
      apiVersion: rules.example.com/v1
      kind: Widget
      metadata:
        name: x
        ownerReferences:
        - {apiVersion: v1, kind: K, name: o, uid: "1"}
        - {apiVersion: v1, kind: K, name: o, uid: "1"}
    expect:
      changed: false
      object:
        apiVersion: rules.example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:metadata': {'f:ownerReferences': {'k:{"uid":"1"}': {}}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
          ownerReferences: [{apiVersion: v1, kind: K, name: o, uid: "1"}]
