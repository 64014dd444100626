formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/widgets.rules.example.com.yaml]
scenarios:
- name: set-of-maps-is-unusable
  about: 'A set of atomic maps is a legal CRD but has no identity for its items: apply is a 500 and an update wipes managedFields.'
  steps:
  - op: apply
    manager: a
    input: {apiVersion: rules.example.com/v1, kind: Widget, metadata: {name: x}, spec: {a: "1"}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {a: "1"}
  - op: apply
    manager: a
    input:
      apiVersion: rules.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {a: "1", records: [{p: "1"}]}
    expect:
      error:
        code: 500
        message: 'failed to create typed patch object (/x; rules.example.com/v1, Kind=Widget): .spec.records: element 0: associative list without keys has an element that''s a map type'
  - op: merge-patch
    manager: u
    input: {spec: {records: [{p: "1"}]}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Widget
        metadata: {name: x, namespace: default}
        spec: {a: "1", records: [{p: "1"}]}
  - op: apply
    manager: a
    input: {apiVersion: rules.example.com/v1, kind: Widget, metadata: {name: x}, spec: {a: "1"}}
    expect:
      error:
        code: 500
        message: 'failed to create manager for existing fields: failed to convert new object (default/x; rules.example.com/v1, Kind=Widget) to smd typed: .spec.records: element 0: associative list without keys has an element that''s a map type'
