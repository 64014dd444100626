formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/twins.rules.example.com.yaml]
scenarios:
- name: versions-identity
  about: An applier has one entry, in its latest version; an updater has one for each version.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: rules.example.com/v1, kind: Twin, metadata: {name: x}, spec: {a: "1"}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Twin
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
    input: {apiVersion: rules.example.com/v2, kind: Twin, metadata: {name: x}, spec: {a: "1"}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v2
        kind: Twin
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v2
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
    input: {spec: {b: "1"}}
    apiVersion: rules.example.com/v1
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Twin
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v2
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:b': {}}}
            manager: u
            operation: Update
            time: "2025-01-01T00:00:03Z"
          name: x
          namespace: default
        spec: {a: "1", b: "1"}
  - op: merge-patch
    manager: u
    apiVersion: rules.example.com/v2
    input: {spec: {items: [{name: p}]}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v2
        kind: Twin
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v2
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:b': {}}}
            manager: u
            operation: Update
            time: "2025-01-01T00:00:03Z"
          - apiVersion: rules.example.com/v2
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:items': {.: {}, 'k:{"name":"p"}': {.: {}, 'f:name': {}}}}}
            manager: u
            operation: Update
            time: "2025-01-01T00:00:04Z"
          name: x
          namespace: default
        spec: {a: "1", b: "1", items: [{name: p}]}
  - op: apply
    manager: a
    input: {apiVersion: rules.example.com/v1, kind: Twin, metadata: {name: x}, spec: {b: "2"}}
    expect:
      conflicts: [{field: .spec.b, message: conflict with "u" using rules.example.com/v1}]
      message: 'Apply failed with 1 conflict: conflict with "u" using rules.example.com/v1: .spec.b'
