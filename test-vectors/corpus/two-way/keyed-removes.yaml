formatVersion: 1
specifiedBy: Fieldwise
crds: [../crds/widgets.flows.example.com.yaml]
scenarios:
- name: keyed-removes
  about: It deletes a named path, whoever owns it. A missing one is a no-op, and one that the config sets is an error.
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
      spec: {a: "1", keyed: [{name: k, v: "1"}, {name: j}]}
    remove: ['.spec.keyed[name="k"]']
    expect: {error: {code: 400}}
  - op: two-way
    manager: ctl
    input: {apiVersion: flows.example.com/v1, kind: Widget, metadata: {name: x}}
    remove: ['.spec.keyed[name="k"]']
    expect:
      changed: true
      object:
        apiVersion: flows.example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: flows.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}, 'f:keyed': {'k:{"name":"j"}': {.: {}, 'f:name': {}}}}}
            manager: me
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {a: "1", keyed: [{name: j}], mode: auto}
  - op: two-way
    manager: ctl
    input: {apiVersion: flows.example.com/v1, kind: Widget, metadata: {name: x}}
    remove: ['.spec.keyed[name="k"]']
    expect:
      changed: false
      object:
        apiVersion: flows.example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: flows.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}, 'f:keyed': {'k:{"name":"j"}': {.: {}, 'f:name': {}}}}}
            manager: me
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {a: "1", keyed: [{name: j}], mode: auto}
