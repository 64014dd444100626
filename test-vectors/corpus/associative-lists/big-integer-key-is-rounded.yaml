formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/widgets.rules.example.com.yaml]
scenarios:
- name: big-integer-key-is-rounded
  about: 'Stored keys are read back as doubles: the next write by anyone rounds 2^53+1 in the entry, yet it still matches the item.'
  steps:
  - op: apply
    manager: a
    input:
      apiVersion: rules.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {a: "1", ids: [9007199254740993]}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}, 'f:ids': {'v:9007199254740993': {}}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {a: "1", ids: [9007199254740993]}
  - op: merge-patch
    manager: u
    input: {spec: {b: "1"}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}, 'f:ids': {'v:9007199254740992': {}}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:b': {}}}
            manager: u
            operation: Update
            time: "2025-01-01T00:00:02Z"
          name: x
          namespace: default
        spec: {a: "1", b: "1", ids: [9007199254740993]}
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
            time: "2025-01-01T00:00:03Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:b': {}}}
            manager: u
            operation: Update
            time: "2025-01-01T00:00:02Z"
          name: x
          namespace: default
        spec: {a: "1", b: "1"}
