formatVersion: 1
specifiedBy: Fieldwise
crds: [../crds/widgets.flows.example.com.yaml]
scenarios:
- name: keyed-removed-by-another
  about: What another removed stays away. Changing it is a conflict with no owner, which force takes.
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
    input: {spec: {keyed: [{name: j}]}}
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
  - op: three-way
    manager: me
    input:
      apiVersion: flows.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {a: "2", keyed: [{name: k, v: "1"}, {name: j}]}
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
            fieldsV1: {'f:spec': {'f:a': {}, 'f:keyed': {'k:{"name":"j"}': {.: {}, 'f:name': {}}}}}
            manager: me
            operation: Apply
            time: "2025-01-01T00:00:03Z"
          name: x
          namespace: default
        spec: {a: "2", keyed: [{name: j}], mode: auto}
  - op: three-way
    manager: me
    input:
      apiVersion: flows.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {a: "2", keyed: [{name: k, v: "2"}, {name: j}]}
    lastApplied:
      apiVersion: flows.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {a: "2", keyed: [{name: k, v: "1"}, {name: j}]}
    expect:
      conflicts: [{field: '.spec.keyed[name="k"]', message: conflict with a change since the last apply}]
      message: 'Apply failed with 1 conflict: conflict with a change since the last apply: .spec.keyed[name="k"]'
  - op: three-way
    manager: me
    input:
      apiVersion: flows.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {a: "2", keyed: [{name: k, v: "2"}, {name: j}]}
    lastApplied:
      apiVersion: flows.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {a: "2", keyed: [{name: k, v: "1"}, {name: j}]}
    force: true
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
            time: "2025-01-01T00:00:05Z"
          name: x
          namespace: default
        spec: {a: "2", keyed: [{name: k, v: "2"}, {name: j}], mode: auto}
