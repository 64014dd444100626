formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/widgets.rules.example.com.yaml]
scenarios:
- name: kubectl-takes-over-last-applied
  about: Manager kubectl may take, without force, fields whose live value still equals last-applied; the server rewrites the annotation. Other managers may not.
  steps:
  - op: client-apply
    manager: kubectl-client-side-apply
    input:
      apiVersion: rules.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {a: "1", b: "1"}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Widget
        metadata:
          annotations:
            kubectl.kubernetes.io/last-applied-configuration: |
              {"apiVersion":"rules.example.com/v1","kind":"Widget","metadata":{"annotations":{},"name":"x","namespace":"default"},"spec":{"a":"1","b":"1"}}
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1:
              f:metadata: {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}
              f:spec: {.: {}, 'f:a': {}, 'f:b': {}}
            manager: kubectl-client-side-apply
            operation: Update
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {a: "1", b: "1"}
  - op: apply
    manager: other
    input: {apiVersion: rules.example.com/v1, kind: Widget, metadata: {name: x}, spec: {a: "2"}}
    expect:
      conflicts:
      - field: .spec.a
        message: conflict with "kubectl-client-side-apply" using rules.example.com/v1
      message: 'Apply failed with 1 conflict: conflict with "kubectl-client-side-apply" using rules.example.com/v1: .spec.a'
  - op: apply
    manager: kubectl
    input: {apiVersion: rules.example.com/v1, kind: Widget, metadata: {name: x}, spec: {a: "2"}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Widget
        metadata:
          annotations:
            kubectl.kubernetes.io/last-applied-configuration: |
              {"apiVersion":"rules.example.com/v1","kind":"Widget","metadata":{"name":"x"},"spec":{"a":"2"}}
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}}}
            manager: kubectl
            operation: Apply
            time: "2025-01-01T00:00:03Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1:
              f:metadata: {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}
              f:spec: {.: {}, 'f:b': {}}
            manager: kubectl-client-side-apply
            operation: Update
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {a: "2", b: "1"}
  - op: apply
    manager: kubectl
    input:
      apiVersion: rules.example.com/v1
      kind: Widget
      metadata: {name: x, annotations: {}}
      spec: {a: "2"}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Widget
        metadata:
          annotations:
            kubectl.kubernetes.io/last-applied-configuration: |
              {"apiVersion":"rules.example.com/v1","kind":"Widget","metadata":{"annotations":{},"name":"x"},"spec":{"a":"2"}}
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:metadata': {'f:annotations': {}}, 'f:spec': {'f:a': {}}}
            manager: kubectl
            operation: Apply
            time: "2025-01-01T00:00:03Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1:
              f:metadata: {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}
              f:spec: {.: {}, 'f:b': {}}
            manager: kubectl-client-side-apply
            operation: Update
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {a: "2", b: "1"}
