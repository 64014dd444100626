formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/widgets.rules.example.com.yaml]
scenarios:
- name: conflict-number-forms
  about: A conflict prints a numeric key as a float with an exponent from one million on, and sorts keys by value; against before-first-apply, whose keys were never stored, it prints the integer.
  steps:
  - op: apply
    manager: a
    input:
      apiVersion: rules.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec:
        byId:
        - {id: 10, v: "1"}
        - {id: 9, v: "1"}
        - {id: 999999, v: "1"}
        - {id: 1000000, v: "1"}
        - {id: 123456789, v: "1"}
        - {id: -5, v: "1"}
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
                f:byId:
                  k:{"id":-5}: {.: {}, 'f:id': {}, 'f:v': {}}
                  k:{"id":1000000}: {.: {}, 'f:id': {}, 'f:v': {}}
                  k:{"id":10}: {.: {}, 'f:id': {}, 'f:v': {}}
                  k:{"id":123456789}: {.: {}, 'f:id': {}, 'f:v': {}}
                  k:{"id":999999}: {.: {}, 'f:id': {}, 'f:v': {}}
                  k:{"id":9}: {.: {}, 'f:id': {}, 'f:v': {}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec:
          byId:
          - {id: 10, v: "1"}
          - {id: 9, v: "1"}
          - {id: 999999, v: "1"}
          - {id: 1000000, v: "1"}
          - {id: 123456789, v: "1"}
          - {id: -5, v: "1"}
  - op: apply
    manager: b
    input:
      apiVersion: rules.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec:
        byId:
        - {id: 10, v: "2"}
        - {id: 9, v: "2"}
        - {id: 999999, v: "2"}
        - {id: 1000000, v: "2"}
        - {id: 123456789, v: "2"}
        - {id: -5, v: "2"}
    expect:
      conflicts:
      - {field: '.spec.byId[id=-5].v', message: conflict with "a"}
      - {field: '.spec.byId[id=1.23456789e+08].v', message: conflict with "a"}
      - {field: '.spec.byId[id=10].v', message: conflict with "a"}
      - {field: '.spec.byId[id=1e+06].v', message: conflict with "a"}
      - {field: '.spec.byId[id=999999].v', message: conflict with "a"}
      - {field: '.spec.byId[id=9].v', message: conflict with "a"}
      message: |-
        Apply failed with 6 conflicts: conflicts with "a":
        - .spec.byId[id=-5].v
        - .spec.byId[id=9].v
        - .spec.byId[id=10].v
        - .spec.byId[id=999999].v
        - .spec.byId[id=1e+06].v
        - .spec.byId[id=1.23456789e+08].v
  - op: merge-patch
    manager: u
    input: {metadata: {managedFields: [{}]}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Widget
        metadata: {name: x, namespace: default}
        spec:
          byId:
          - {id: 10, v: "1"}
          - {id: 9, v: "1"}
          - {id: 999999, v: "1"}
          - {id: 1000000, v: "1"}
          - {id: 123456789, v: "1"}
          - {id: -5, v: "1"}
  - op: apply
    manager: b
    input:
      apiVersion: rules.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {byId: [{id: 1000000, v: "2"}]}
    expect:
      conflicts:
      - field: .spec.byId[id=1000000].v
        message: conflict with "before-first-apply" using rules.example.com/v1
      message: 'Apply failed with 1 conflict: conflict with "before-first-apply" using rules.example.com/v1: .spec.byId[id=1000000].v'
