formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/widgets.rules.example.com.yaml]
scenarios:
- name: hand-written-managed-fields
  about: An update may replace managedFields. An undecodable list is ignored, unknown element kinds and empty entries are dropped, and of two entries with one identity the last wins.
  steps:
  - op: apply
    manager: a
    input:
      apiVersion: rules.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {a: "1", b: "1"}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}, 'f:b': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {a: "1", b: "1"}
  - op: merge-patch
    manager: u
    input:
      metadata:
        managedFields:
        - manager: x
          operation: Patch
          apiVersion: rules.example.com/v1
          fieldsType: FieldsV1
          fieldsV1: {'f:spec': {'f:a': {}}}
    expect:
      changed: false
      object:
        apiVersion: rules.example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}, 'f:b': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {a: "1", b: "1"}
  - op: merge-patch
    manager: u
    input:
      metadata:
        managedFields:
        - manager: x
          operation: Apply
          apiVersion: rules.example.com/v1
          fieldsType: FieldsV1
          fieldsV1: {bad: {}}
    expect:
      changed: false
      object:
        apiVersion: rules.example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}, 'f:b': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {a: "1", b: "1"}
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
        - manager: x
          operation: Apply
          apiVersion: rules.example.com/v1
          fieldsType: FieldsV1
          fieldsV1:
            f:spec: {'f:b': {.: {}}, 'z:new': {}, 'f:ghost': {}, 'f:ports': {'k:{"protocol": "TCP", "port": 1.0}': {}}}
          time: "2025-01-01T00:00:00Z"
        - manager: e
          operation: Update
          apiVersion: rules.example.com/v1
          fieldsType: FieldsV1
          fieldsV1: {}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:b': {}, 'f:ghost': {}, 'f:ports': {'k:{"port":1,"protocol":"TCP"}': {}}}}
            manager: x
            operation: Apply
            time: "2025-01-01T00:00:00Z"
          name: x
          namespace: default
        spec: {a: "1", b: "1"}
  - op: merge-patch
    manager: u
    input:
      metadata:
        managedFields:
        - manager: e
          operation: Update
          apiVersion: rules.example.com/v1
          fieldsType: FieldsV1
          fieldsV1: {}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Widget
        metadata: {name: x, namespace: default}
        spec: {a: "1", b: "1"}
