formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/widgets.rules.example.com.yaml]
scenarios:
- name: before-first-apply
  about: The first apply to an untracked object credits what exists to before-first-apply, and may conflict with it.
  steps:
  - op: create
    manager: u
    input:
      apiVersion: rules.example.com/v1
      kind: Widget
      metadata: {name: x, labels: {k: v}}
      spec: {a: "1", tags: [x]}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Widget
        metadata:
          labels: {k: v}
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1:
              f:metadata: {'f:labels': {.: {}, 'f:k': {}}}
              f:spec: {.: {}, 'f:a': {}, 'f:tags': {.: {}, 'v:"x"': {}}}
            manager: u
            operation: Update
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {a: "1", tags: [x]}
  - op: merge-patch
    manager: u
    input: {metadata: {managedFields: [{}]}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Widget
        metadata: {labels: {k: v}, name: x, namespace: default}
        spec: {a: "1", tags: [x]}
  - op: apply
    manager: a
    input: {apiVersion: rules.example.com/v1, kind: Widget, metadata: {name: x}, spec: {a: "2"}}
    expect:
      conflicts: [{field: .spec.a, message: conflict with "before-first-apply" using rules.example.com/v1}]
      message: 'Apply failed with 1 conflict: conflict with "before-first-apply" using rules.example.com/v1: .spec.a'
  - op: apply
    manager: a
    force: true
    input: {apiVersion: rules.example.com/v1, kind: Widget, metadata: {name: x}, spec: {a: "2"}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Widget
        metadata:
          labels: {k: v}
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:04Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:metadata': {'f:labels': {.: {}, 'f:k': {}}}, 'f:spec': {.: {}, 'f:tags': {.: {}, 'v:"x"': {}}}}
            manager: before-first-apply
            operation: Update
            time: "2025-01-01T00:00:04Z"
          name: x
          namespace: default
        spec: {a: "2", tags: [x]}
