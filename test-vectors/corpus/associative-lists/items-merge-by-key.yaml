formatVersion: 1
crds: [../crds/widgets.flows.example.com.yaml]
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: items-merge-by-key
  about: Each manager owns its own items, and new ones follow those that are there.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: flows.example.com/v1, kind: Widget, metadata: {name: x}, spec: {keyed: [{name: z, v: one}]}}
    expect:
      changed: true
      object:
        apiVersion: flows.example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: flows.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:keyed': {'k:{"name":"z"}': {.: {}, 'f:name': {}, 'f:v': {}}}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {keyed: [{name: z, v: one}], mode: auto}
  - op: apply
    manager: b
    input: {apiVersion: flows.example.com/v1, kind: Widget, metadata: {name: x}, spec: {keyed: [{name: a, v: two}]}}
    expect:
      changed: true
      object:
        apiVersion: flows.example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: flows.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:keyed': {'k:{"name":"z"}': {.: {}, 'f:name': {}, 'f:v': {}}}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          - apiVersion: flows.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:keyed': {'k:{"name":"a"}': {.: {}, 'f:name': {}, 'f:v': {}}}}}
            manager: b
            operation: Apply
            time: "2025-01-01T00:00:02Z"
          name: x
          namespace: default
        spec: {keyed: [{name: z, v: one}, {name: a, v: two}], mode: auto}
  - op: apply
    manager: a
    input: {apiVersion: flows.example.com/v1, kind: Widget, metadata: {name: x}, spec: {keyed: [{name: z, v: three}]}}
    expect:
      changed: true
      object:
        apiVersion: flows.example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: flows.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:keyed': {'k:{"name":"a"}': {.: {}, 'f:name': {}, 'f:v': {}}}}}
            manager: b
            operation: Apply
            time: "2025-01-01T00:00:02Z"
          - apiVersion: flows.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:keyed': {'k:{"name":"z"}': {.: {}, 'f:name': {}, 'f:v': {}}}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:03Z"
          name: x
          namespace: default
        spec: {keyed: [{name: z, v: three}, {name: a, v: two}], mode: auto}
