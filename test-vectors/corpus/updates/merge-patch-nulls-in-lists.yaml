formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/widgets.rules.example.com.yaml]
scenarios:
- name: merge-patch-nulls-in-lists
  about: A JSON merge patch also drops null members of objects inside lists; a JSON patch keeps them, and a failed one is a 422.
  steps:
  - op: create
    manager: u
    input:
      apiVersion: rules.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {free: {l: [0]}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {.: {}, 'f:free': {.: {}, 'f:l': {}}}}
            manager: u
            operation: Update
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {free: {l: [0]}}
  - op: merge-patch
    manager: u
    input: {spec: {free: {l: [{p: null, q: 1}, null], m: {p: null}}}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {.: {}, 'f:free': {.: {}, 'f:l': {}, 'f:m': {}}}}
            manager: u
            operation: Update
            time: "2025-01-01T00:00:02Z"
          name: x
          namespace: default
        spec: {free: {l: [{q: 1}, null], m: {}}}
  - op: json-patch
    manager: u
    input: [{op: add, path: /spec/free/l/-, value: {p: null}}]
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {.: {}, 'f:free': {.: {}, 'f:l': {}, 'f:m': {}}}}
            manager: u
            operation: Update
            time: "2025-01-01T00:00:03Z"
          name: x
          namespace: default
        spec: {free: {l: [{q: 1}, null, {p: null}], m: {}}}
  - op: json-patch
    manager: u
    input: [{op: remove, path: /spec/nope}]
    expect: {error: {code: 422, message: the server rejected our request due to an error in our request}}
  - op: json-patch
    manager: u
    input: [{op: test, path: /spec/free/m, value: 1}]
    expect: {error: {code: 422, message: the server rejected our request due to an error in our request}}
