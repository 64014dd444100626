formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/widgets.rules.example.com.yaml]
scenarios:
- name: prune-leaves-null-in-claimed-container
  about: 'A container that is still claimed but loses its last child becomes null: a 422 unless it is nullable.'
  steps:
  - op: apply
    manager: a
    input:
      apiVersion: rules.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {data: {k: "1"}, soft: {p: "1"}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:data': {'f:k': {}}, 'f:soft': {'f:p': {}}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {data: {k: "1"}, soft: {p: "1"}}
  - op: apply
    manager: a
    input:
      apiVersion: rules.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {data: {}, soft: {p: "1"}}
    expect:
      error:
        code: 422
        message: 'Widget.rules.example.com "x" is invalid: spec.data: Invalid value: "null": spec.data in body must be of type object: "null"'
        causes: [{field: spec.data, reason: FieldValueTypeInvalid}]
  - op: apply
    manager: a
    input:
      apiVersion: rules.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {data: {k: "1"}, soft: {}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:data': {'f:k': {}}, 'f:soft': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:03Z"
          name: x
          namespace: default
        spec: {data: {k: "1"}, soft: null}
  - op: apply
    manager: a
    input:
      apiVersion: rules.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {data: {k: "1"}, soft: {}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:data': {'f:k': {}}, 'f:soft': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:04Z"
          name: x
          namespace: default
        spec: {data: {k: "1"}, soft: {}}
  - op: apply
    manager: a
    input: {apiVersion: rules.example.com/v1, kind: Widget, metadata: {name: x}, spec: {}}
    expect:
      error:
        code: 422
        message: 'Widget.rules.example.com "x" is invalid: spec: Invalid value: "null": spec in body must be of type object: "null"'
        causes: [{field: spec, reason: FieldValueTypeInvalid}]
  - op: apply
    manager: a
    input: {apiVersion: rules.example.com/v1, kind: Widget, metadata: {name: x}}
    expect:
      changed: true
      object: {apiVersion: rules.example.com/v1, kind: Widget, metadata: {name: x, namespace: default}}
