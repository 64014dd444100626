formatVersion: 1
crds: [../crds/widgets.flows.example.com.yaml]
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: fields-of-one-item
  about: Two managers can own different fields of one item.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: flows.example.com/v1, kind: Widget, metadata: {name: x}, spec: {keyed: [{name: k, v: one}]}}
    expect:
      changed: true
      object:
        apiVersion: flows.example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: flows.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:keyed': {'k:{"name":"k"}': {.: {}, 'f:name': {}, 'f:v': {}}}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {keyed: [{name: k, v: one}], mode: auto}
  - op: apply
    manager: b
    input: {apiVersion: flows.example.com/v1, kind: Widget, metadata: {name: x}, spec: {keyed: [{name: k, w: two}]}}
    expect:
      changed: true
      object:
        apiVersion: flows.example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: flows.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:keyed': {'k:{"name":"k"}': {.: {}, 'f:name': {}, 'f:v': {}}}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          - apiVersion: flows.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:keyed': {'k:{"name":"k"}': {.: {}, 'f:name': {}, 'f:w': {}}}}}
            manager: b
            operation: Apply
            time: "2025-01-01T00:00:02Z"
          name: x
          namespace: default
        spec: {keyed: [{name: k, v: one, w: two}], mode: auto}
  - op: apply
    manager: b
    input: {apiVersion: flows.example.com/v1, kind: Widget, metadata: {name: x}, spec: {keyed: [{name: k, v: two}]}}
    expect:
      conflicts: [{field: '.spec.keyed[name="k"].v', message: conflict with "a"}]
      message: 'Apply failed with 1 conflict: conflict with "a": .spec.keyed[name="k"].v'
  - op: apply
    manager: a
    input: {apiVersion: flows.example.com/v1, kind: Widget, metadata: {name: x}, spec: {keyed: []}}
    expect:
      changed: true
      object:
        apiVersion: flows.example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: flows.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:keyed': {'k:{"name":"k"}': {.: {}, 'f:name': {}, 'f:w': {}}}}}
            manager: b
            operation: Apply
            time: "2025-01-01T00:00:02Z"
          name: x
          namespace: default
        spec: {keyed: [{name: k, w: two}], mode: auto}
