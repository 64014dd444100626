formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/widgets.rules.example.com.yaml]
scenarios:
- name: prune-null-from-foreign-claim
  about: The claim that keeps an emptied container may be an updater's "." member.
  steps:
  - op: create
    manager: u
    input:
      apiVersion: rules.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {softTags: [], tags: []}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {.: {}, 'f:softTags': {}, 'f:tags': {}}}
            manager: u
            operation: Update
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {softTags: [], tags: []}
  - op: apply
    manager: a
    input:
      apiVersion: rules.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {a: "1", softTags: [x], tags: [x]}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}, 'f:softTags': {'v:"x"': {}}, 'f:tags': {'v:"x"': {}}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:02Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {.: {}, 'f:softTags': {}, 'f:tags': {}}}
            manager: u
            operation: Update
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {a: "1", softTags: [x], tags: [x]}
  - op: apply
    manager: a
    input:
      apiVersion: rules.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {a: "1", softTags: [x]}
    expect:
      error:
        code: 422
        message: 'Widget.rules.example.com "x" is invalid: spec.tags: Invalid value: "null": spec.tags in body must be of type array: "null"'
        causes: [{field: spec.tags, reason: FieldValueTypeInvalid}]
  - op: apply
    manager: a
    input:
      apiVersion: rules.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {a: "1", tags: [x]}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}, 'f:tags': {'v:"x"': {}}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:04Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {.: {}, 'f:softTags': {}, 'f:tags': {}}}
            manager: u
            operation: Update
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {a: "1", softTags: null, tags: [x]}
