formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/widgets.rules.example.com.yaml]
scenarios:
- name: conflict-path-order
  about: Within one manager, a level lists its own members before anything deeper; upper case sorts before lower case.
  steps:
  - op: create
    manager: u
    input:
      apiVersion: rules.example.com/v1
      kind: Widget
      metadata: {name: x, labels: {k: "1"}}
      spec: {box: {p: "1"}, c: "1", "n": 1, data: {B: "1", a: "1", ～: "1"}, ports: [{port: 1, v: "1"}]}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Widget
        metadata:
          labels: {k: "1"}
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1:
              f:metadata: {'f:labels': {.: {}, 'f:k': {}}}
              f:spec:
                .: {}
                f:box: {.: {}, 'f:p': {}}
                f:c: {}
                f:data: {.: {}, 'f:B': {}, 'f:a': {}, 'f:～': {}}
                f:n: {}
                f:ports: {.: {}, 'k:{"port":1,"protocol":"TCP"}': {.: {}, 'f:port': {}, 'f:protocol': {}, 'f:v': {}}}
            manager: u
            operation: Update
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec:
          box: {p: "1"}
          c: "1"
          data: {B: "1", a: "1", ～: "1"}
          "n": 1
          ports: [{port: 1, protocol: TCP, v: "1"}]
  - op: apply
    manager: b
    input:
      apiVersion: rules.example.com/v1
      kind: Widget
      metadata: {name: x, labels: {k: "2"}}
      spec: {box: {p: "2"}, c: "2", "n": 2, data: {B: "2", a: "2", ～: "2"}, ports: [{port: 1, v: "2"}]}
    expect:
      conflicts:
      - {field: .metadata.labels.k, message: conflict with "u" using rules.example.com/v1}
      - {field: .spec.box.p, message: conflict with "u" using rules.example.com/v1}
      - {field: .spec.c, message: conflict with "u" using rules.example.com/v1}
      - {field: .spec.data.B, message: conflict with "u" using rules.example.com/v1}
      - {field: .spec.data.a, message: conflict with "u" using rules.example.com/v1}
      - {field: .spec.data.～, message: conflict with "u" using rules.example.com/v1}
      - {field: .spec.n, message: conflict with "u" using rules.example.com/v1}
      - field: .spec.ports[port=1,protocol="TCP"].v
        message: conflict with "u" using rules.example.com/v1
      message: |-
        Apply failed with 8 conflicts: conflicts with "u" using rules.example.com/v1:
        - .metadata.labels.k
        - .spec.c
        - .spec.n
        - .spec.box.p
        - .spec.data.B
        - .spec.data.a
        - .spec.data.～
        - .spec.ports[port=1,protocol="TCP"].v
