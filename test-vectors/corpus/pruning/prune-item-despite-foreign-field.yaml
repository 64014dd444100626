formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/widgets.rules.example.com.yaml]
scenarios:
- name: prune-item-despite-foreign-field
  about: A dropped item or map key goes with everything in it, even a field that an updater owns; a named struct stays for that field.
  steps:
  - op: apply
    manager: a
    input:
      apiVersion: rules.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {a: "1", items: [{name: p}], groups: {g: {p: "1"}}, box: {p: "1"}}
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
              f:spec:
                f:a: {}
                f:box: {'f:p': {}}
                f:groups: {'f:g': {.: {}, 'f:p': {}}}
                f:items: {'k:{"name":"p"}': {.: {}, 'f:name': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {a: "1", box: {p: "1"}, groups: {g: {p: "1"}}, items: [{name: p}]}
  - op: merge-patch
    manager: u
    input: {spec: {items: [{name: p, v: "1"}], groups: {g: {q: "1"}}, box: {q: "1"}}}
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
              f:spec:
                f:a: {}
                f:box: {'f:p': {}}
                f:groups: {'f:g': {.: {}, 'f:p': {}}}
                f:items: {'k:{"name":"p"}': {.: {}, 'f:name': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1:
              f:spec: {'f:box': {'f:q': {}}, 'f:groups': {'f:g': {'f:q': {}}}, 'f:items': {'k:{"name":"p"}': {'f:v': {}}}}
            manager: u
            operation: Update
            time: "2025-01-01T00:00:02Z"
          name: x
          namespace: default
        spec: {a: "1", box: {p: "1", q: "1"}, groups: {g: {p: "1", q: "1"}}, items: [{name: p, v: "1"}]}
  - op: apply
    manager: a
    input:
      apiVersion: rules.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {a: "1", softText: t, items: [{name: q}], groups: {h: {}}}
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
              f:spec:
                f:a: {}
                f:groups: {'f:h': {}}
                f:items: {'k:{"name":"q"}': {.: {}, 'f:name': {}}}
                f:softText: {}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:03Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:box': {'f:q': {}}}}
            manager: u
            operation: Update
            time: "2025-01-01T00:00:02Z"
          name: x
          namespace: default
        spec: {a: "1", box: {q: "1"}, groups: {h: {}}, items: [{name: q}], softText: t}
