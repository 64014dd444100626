formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/widgets.rules.example.com.yaml]
scenarios:
- name: preserve-unknown-is-inherited
  about: Below preserve-unknown-fields, and in an object with no properties, apply accepts and owns unknown fields that storage then drops; each repeat moves the time.
  steps:
  - op: apply
    manager: a
    input:
      apiVersion: rules.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {open: {kept: 1, inner: {p: "1", lost: 1}}, bare: {lost: 1}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:bare': {'f:lost': {}}, 'f:open': {'f:inner': {'f:lost': {}, 'f:p': {}}, 'f:kept': {}}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {bare: {}, open: {inner: {p: "1"}, kept: 1}}
  - op: apply
    manager: a
    input:
      apiVersion: rules.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {open: {kept: 1, inner: {p: "1", lost: 1}}, bare: {lost: 1}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:bare': {'f:lost': {}}, 'f:open': {'f:inner': {'f:lost': {}, 'f:p': {}}, 'f:kept': {}}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:02Z"
          name: x
          namespace: default
        spec: {bare: {}, open: {inner: {p: "1"}, kept: 1}}
  - op: merge-patch
    manager: u
    input: {spec: {a: "1"}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:bare': {'f:lost': {}}, 'f:open': {'f:inner': {'f:lost': {}, 'f:p': {}}, 'f:kept': {}}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:02Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}}}
            manager: u
            operation: Update
            time: "2025-01-01T00:00:03Z"
          name: x
          namespace: default
        spec: {a: "1", bare: {}, open: {inner: {p: "1"}, kept: 1}}
