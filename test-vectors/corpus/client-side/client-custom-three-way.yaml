formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/widgets.rules.example.com.yaml]
scenarios:
- name: client-custom-three-way
  about: For a custom kind lists are replaced whatever their list type, foreign keys stay, and dropping a map from the manifest drops foreign keys in it too.
  steps:
  - op: client-apply
    manager: kubectl-client-side-apply
    input:
      apiVersion: rules.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {a: "1", items: [{name: p}], data: {k: "1"}, box: {p: "1"}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Widget
        metadata:
          annotations:
            kubectl.kubernetes.io/last-applied-configuration: |
              {"apiVersion":"rules.example.com/v1","kind":"Widget","metadata":{"annotations":{},"name":"x","namespace":"default"},"spec":{"a":"1","box":{"p":"1"},"data":{"k":"1"},"items":[{"name":"p"}]}}
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1:
              f:metadata: {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}
              f:spec:
                .: {}
                f:a: {}
                f:box: {.: {}, 'f:p': {}}
                f:data: {.: {}, 'f:k': {}}
                f:items: {.: {}, 'k:{"name":"p"}': {.: {}, 'f:name': {}}}
            manager: kubectl-client-side-apply
            operation: Update
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {a: "1", box: {p: "1"}, data: {k: "1"}, items: [{name: p}]}
  - op: merge-patch
    manager: u
    input: {spec: {a: "2", b: "1", items: [{name: p}, {name: q}], data: {j: "1"}, box: {q: "1"}}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Widget
        metadata:
          annotations:
            kubectl.kubernetes.io/last-applied-configuration: |
              {"apiVersion":"rules.example.com/v1","kind":"Widget","metadata":{"annotations":{},"name":"x","namespace":"default"},"spec":{"a":"1","box":{"p":"1"},"data":{"k":"1"},"items":[{"name":"p"}]}}
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1:
              f:metadata: {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}
              f:spec:
                .: {}
                f:box: {.: {}, 'f:p': {}}
                f:data: {.: {}, 'f:k': {}}
                f:items: {.: {}, 'k:{"name":"p"}': {.: {}, 'f:name': {}}}
            manager: kubectl-client-side-apply
            operation: Update
            time: "2025-01-01T00:00:01Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:a: {}
                f:b: {}
                f:box: {'f:q': {}}
                f:data: {'f:j': {}}
                f:items: {'k:{"name":"q"}': {.: {}, 'f:name': {}}}
            manager: u
            operation: Update
            time: "2025-01-01T00:00:02Z"
          name: x
          namespace: default
        spec:
          a: "2"
          b: "1"
          box: {p: "1", q: "1"}
          data: {j: "1", k: "1"}
          items: [{name: p}, {name: q}]
  - op: client-apply
    manager: kubectl-client-side-apply
    overwrite: false
    input:
      apiVersion: rules.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {a: "1", items: [{name: p}], data: {}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Widget
        metadata:
          annotations:
            kubectl.kubernetes.io/last-applied-configuration: |
              {"apiVersion":"rules.example.com/v1","kind":"Widget","metadata":{"annotations":{},"name":"x","namespace":"default"},"spec":{"a":"1","data":{},"items":[{"name":"p"}]}}
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:b': {}, 'f:data': {'f:j': {}}}}
            manager: u
            operation: Update
            time: "2025-01-01T00:00:02Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1:
              f:metadata: {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}
              f:spec: {.: {}, 'f:a': {}, 'f:data': {}, 'f:items': {.: {}, 'k:{"name":"p"}': {.: {}, 'f:name': {}}}}
            manager: kubectl-client-side-apply
            operation: Update
            time: "2025-01-01T00:00:03Z"
          name: x
          namespace: default
        spec: {a: "1", b: "1", data: {j: "1"}, items: [{name: p}]}
