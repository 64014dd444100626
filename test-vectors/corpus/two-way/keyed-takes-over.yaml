formatVersion: 1
specifiedBy: Fieldwise
crds: [../crds/widgets.flows.example.com.yaml]
scenarios:
- name: keyed-takes-over
  about: It never conflicts, takes what it changes, and keeps it when a later call leaves it out.
  steps:
  - op: apply
    manager: me
    input:
      apiVersion: flows.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {a: "1", keyed: [{name: k, v: "1"}, {name: j}]}
    expect:
      changed: true
      object:
        apiVersion: flows.example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: flows.example.com/v1
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:a: {}
                f:keyed: {'k:{"name":"j"}': {.: {}, 'f:name': {}}, 'k:{"name":"k"}': {.: {}, 'f:name': {}, 'f:v': {}}}
            manager: me
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {a: "1", keyed: [{name: k, v: "1"}, {name: j}], mode: auto}
  - op: two-way
    manager: ctl
    input:
      apiVersion: flows.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {keyed: [{name: k, v: "2"}, {name: j}]}
    expect:
      changed: true
      object:
        apiVersion: flows.example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: flows.example.com/v1
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:a: {}
                f:keyed: {'k:{"name":"j"}': {.: {}, 'f:name': {}}, 'k:{"name":"k"}': {.: {}, 'f:name': {}}}
            manager: me
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          - apiVersion: flows.example.com/v1
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:keyed: {'k:{"name":"j"}': {.: {}, 'f:name': {}}, 'k:{"name":"k"}': {.: {}, 'f:name': {}, 'f:v': {}}}
            manager: ctl
            operation: Apply
            time: "2025-01-01T00:00:02Z"
          name: x
          namespace: default
        spec: {a: "1", keyed: [{name: k, v: "2"}, {name: j}], mode: auto}
  - op: two-way
    manager: ctl
    input: {apiVersion: flows.example.com/v1, kind: Widget, metadata: {name: x}, spec: {b: "1"}}
    expect:
      changed: true
      object:
        apiVersion: flows.example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: flows.example.com/v1
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:a: {}
                f:keyed: {'k:{"name":"j"}': {.: {}, 'f:name': {}}, 'k:{"name":"k"}': {.: {}, 'f:name': {}}}
            manager: me
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          - apiVersion: flows.example.com/v1
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:b: {}
                f:keyed: {'k:{"name":"j"}': {.: {}, 'f:name': {}}, 'k:{"name":"k"}': {.: {}, 'f:name': {}, 'f:v': {}}}
            manager: ctl
            operation: Apply
            time: "2025-01-01T00:00:03Z"
          name: x
          namespace: default
        spec: {a: "1", b: "1", keyed: [{name: k, v: "2"}, {name: j}], mode: auto}
