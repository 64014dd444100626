formatVersion: 1
specifiedBy: Fieldwise
crds: [../crds/widgets.flows.example.com.yaml]
scenarios:
- name: refuses-what-cannot-go-alone
  about: A key field, the name, a part of an atomic value and an item named by position are errors.
  steps:
  - op: apply
    manager: me
    input:
      apiVersion: flows.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {keyed: [{name: k, v: "1"}, {name: j}], atomic: [p]}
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
                f:atomic: {}
                f:keyed: {'k:{"name":"j"}': {.: {}, 'f:name': {}}, 'k:{"name":"k"}': {.: {}, 'f:name': {}, 'f:v': {}}}
            manager: me
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {atomic: [p], keyed: [{name: k, v: "1"}, {name: j}], mode: auto}
  - op: two-way
    manager: ctl
    input: {apiVersion: flows.example.com/v1, kind: Widget, metadata: {name: x}, spec: {b: "1"}}
    remove: ['.spec.keyed[name="k"].name']
    expect: {error: {code: 400}}
  - op: two-way
    manager: ctl
    input: {apiVersion: flows.example.com/v1, kind: Widget, metadata: {name: x}, spec: {b: "1"}}
    remove: [.metadata.name]
    expect: {error: {code: 400}}
  - op: two-way
    manager: ctl
    input: {apiVersion: flows.example.com/v1, kind: Widget, metadata: {name: x}, spec: {b: "1"}}
    remove: ['.spec.atomic[0]']
    expect: {error: {code: 400}}
  - op: two-way
    manager: ctl
    input: {apiVersion: flows.example.com/v1, kind: Widget, metadata: {name: x}, spec: {b: "1"}}
    remove: ['.spec.keyed[0]']
    expect: {error: {code: 400}}
