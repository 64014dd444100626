formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/widgets.rules.example.com.yaml]
scenarios:
- name: reorder-is-a-change-without-conflict
  about: Reordering shared items writes the object and moves the time, but conflicts with nobody; an update that only reorders owns nothing.
  steps:
  - op: apply
    manager: a
    input:
      apiVersion: rules.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {items: [{name: p}, {name: q}]}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1:
              f:spec: {'f:items': {'k:{"name":"p"}': {.: {}, 'f:name': {}}, 'k:{"name":"q"}': {.: {}, 'f:name': {}}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {items: [{name: p}, {name: q}]}
  - op: apply
    manager: b
    input:
      apiVersion: rules.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {items: [{name: q}, {name: p}]}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1:
              f:spec: {'f:items': {'k:{"name":"p"}': {.: {}, 'f:name': {}}, 'k:{"name":"q"}': {.: {}, 'f:name': {}}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1:
              f:spec: {'f:items': {'k:{"name":"p"}': {.: {}, 'f:name': {}}, 'k:{"name":"q"}': {.: {}, 'f:name': {}}}}
            manager: b
            operation: Apply
            time: "2025-01-01T00:00:02Z"
          name: x
          namespace: default
        spec: {items: [{name: q}, {name: p}]}
  - op: merge-patch
    manager: u
    input: {spec: {items: [{name: p}, {name: q}]}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1:
              f:spec: {'f:items': {'k:{"name":"p"}': {.: {}, 'f:name': {}}, 'k:{"name":"q"}': {.: {}, 'f:name': {}}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1:
              f:spec: {'f:items': {'k:{"name":"p"}': {.: {}, 'f:name': {}}, 'k:{"name":"q"}': {.: {}, 'f:name': {}}}}
            manager: b
            operation: Apply
            time: "2025-01-01T00:00:02Z"
          name: x
          namespace: default
        spec: {items: [{name: p}, {name: q}]}
