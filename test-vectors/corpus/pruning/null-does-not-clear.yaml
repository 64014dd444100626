formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/widgets.rules.example.com.yaml]
scenarios:
- name: null-does-not-clear
  about: Null or empty in a config leaves a non-empty granular container as it is, with no conflict; on a leaf null is a value and conflicts.
  steps:
  - op: apply
    manager: a
    input:
      apiVersion: rules.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {soft: {p: "1"}, softTags: [x], data: {k: "1"}, softText: t}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:data': {'f:k': {}}, 'f:soft': {'f:p': {}}, 'f:softTags': {'v:"x"': {}}, 'f:softText': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {data: {k: "1"}, soft: {p: "1"}, softTags: [x], softText: t}
  - op: apply
    manager: b
    input:
      apiVersion: rules.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {soft: null, softTags: null, data: {}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:data': {}, 'f:soft': {}, 'f:softTags': {}}}
            manager: b
            operation: Apply
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:data': {'f:k': {}}, 'f:soft': {'f:p': {}}, 'f:softTags': {'v:"x"': {}}, 'f:softText': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {data: {k: "1"}, soft: {p: "1"}, softTags: [x], softText: t}
  - op: apply
    manager: b
    input:
      apiVersion: rules.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {softText: null}
    expect:
      conflicts: [{field: .spec.softText, message: conflict with "a"}]
      message: 'Apply failed with 1 conflict: conflict with "a": .spec.softText'
  - op: apply
    manager: b
    input: {apiVersion: rules.example.com/v1, kind: Widget, metadata: {name: x}, spec: {a: null}}
    expect:
      error:
        code: 422
        message: 'Widget.rules.example.com "x" is invalid: spec.a: Invalid value: "null": spec.a in body must be of type string: "null"'
        causes: [{field: spec.a, reason: FieldValueTypeInvalid}]
