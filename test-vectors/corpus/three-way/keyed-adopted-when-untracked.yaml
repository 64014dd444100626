formatVersion: 1
specifiedBy: Fieldwise
crds: [../crds/widgets.flows.example.com.yaml]
scenarios:
- name: keyed-adopted-when-untracked
  about: Changes and drops work on an object that has no entries.
  steps:
  - op: create
    manager: u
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
                .: {}
                f:a: {}
                f:keyed:
                  .: {}
                  k:{"name":"j"}: {.: {}, 'f:name': {}}
                  k:{"name":"k"}: {.: {}, 'f:name': {}, 'f:v': {}}
                f:mode: {}
            manager: u
            operation: Update
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {a: "1", keyed: [{name: k, v: "1"}, {name: j}], mode: auto}
  - op: merge-patch
    manager: u
    input: {metadata: {managedFields: [{}]}}
    expect:
      changed: true
      object:
        apiVersion: flows.example.com/v1
        kind: Widget
        metadata: {name: x, namespace: default}
        spec: {a: "1", keyed: [{name: k, v: "1"}, {name: j}], mode: auto}
  - op: three-way
    manager: me
    input:
      apiVersion: flows.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {a: "1", keyed: [{name: k, v: "2"}]}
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
            fieldsV1: {'f:spec': {'f:a': {}, 'f:keyed': {'k:{"name":"k"}': {.: {}, 'f:name': {}, 'f:v': {}}}}}
            manager: me
            operation: Apply
            time: "2025-01-01T00:00:03Z"
          name: x
          namespace: default
        spec: {a: "1", keyed: [{name: k, v: "2"}], mode: auto}
