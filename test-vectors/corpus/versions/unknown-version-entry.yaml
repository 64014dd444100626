formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/widgets.rules.example.com.yaml]
scenarios:
- name: unknown-version-entry
  about: 'An entry of a version that a custom kind lacks breaks tracking: the update that brings it wipes managedFields.'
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
  - op: merge-patch
    manager: u
    input:
      metadata:
        managedFields:
        - manager: x
          operation: Apply
          apiVersion: rules.example.com/v1
          fieldsType: FieldsV1
          fieldsV1: {'f:spec': {'f:a': {}}}
        - manager: "y"
          operation: Apply
          apiVersion: rules.example.com/v9
          fieldsType: FieldsV1
          fieldsV1: {'f:spec': {'f:a': {}}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Widget
        metadata: {name: x, namespace: default}
        spec: {a: "1"}
