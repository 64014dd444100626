formatVersion: 1
specifiedBy: Fieldwise
crds: [../crds/widgets.flows.example.com.yaml]
scenarios:
- name: keyed-changed-to-the-live-value
  about: 'Changed to what live has: held, and shared.'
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
  - op: merge-patch
    manager: u
    input: {spec: {keyed: [{name: k, v: "9"}, {name: j}]}}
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
            fieldsV1: {'f:spec': {'f:keyed': {'k:{"name":"k"}': {'f:v': {}}}}}
            manager: u
            operation: Update
            time: "2025-01-01T00:00:02Z"
          name: x
          namespace: default
        spec: {a: "1", keyed: [{name: k, v: "9"}, {name: j}], mode: auto}
  - op: three-way
    manager: me
    input:
      apiVersion: flows.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {a: "1", keyed: [{name: k, v: "9"}, {name: j}]}
    lastApplied:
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
          - apiVersion: flows.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:keyed': {'k:{"name":"k"}': {'f:v': {}}}}}
            manager: u
            operation: Update
            time: "2025-01-01T00:00:02Z"
          name: x
          namespace: default
        spec: {a: "1", keyed: [{name: k, v: "9"}, {name: j}], mode: auto}
