formatVersion: 1
specifiedBy: Fieldwise
crds: [../crds/widgets.flows.example.com.yaml]
scenarios:
- name: map-adopted-from-the-annotation
  about: Last-applied comes from the annotation, whose manager lets go of its fields. The annotation is refreshed.
  steps:
  - op: client-apply
    manager: kubectl-client-side-apply
    input:
      apiVersion: flows.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {a: "1", map: {k: "1", j: "0"}}
    expect:
      changed: true
      object:
        apiVersion: flows.example.com/v1
        kind: Widget
        metadata:
          annotations:
            kubectl.kubernetes.io/last-applied-configuration: |
              {"apiVersion":"flows.example.com/v1","kind":"Widget","metadata":{"annotations":{},"name":"x","namespace":"default"},"spec":{"a":"1","map":{"j":"0","k":"1"}}}
          managedFields:
          - apiVersion: flows.example.com/v1
            fieldsType: FieldsV1
            fieldsV1:
              f:metadata: {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}
              f:spec: {.: {}, 'f:a': {}, 'f:map': {.: {}, 'f:j': {}, 'f:k': {}}, 'f:mode': {}}
            manager: kubectl-client-side-apply
            operation: Update
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {a: "1", map: {j: "0", k: "1"}, mode: auto}
  - op: three-way
    manager: kubectl
    input:
      apiVersion: flows.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {a: "1", map: {k: "2"}}
    expect:
      changed: true
      object:
        apiVersion: flows.example.com/v1
        kind: Widget
        metadata:
          annotations:
            kubectl.kubernetes.io/last-applied-configuration: |
              {"apiVersion":"flows.example.com/v1","kind":"Widget","metadata":{"name":"x"},"spec":{"a":"1","map":{"k":"2"}}}
          managedFields:
          - apiVersion: flows.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}, 'f:map': {'f:k': {}}}}
            manager: kubectl
            operation: Apply
            time: "2025-01-01T00:00:02Z"
          - apiVersion: flows.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}}
            manager: kubectl-client-side-apply
            operation: Update
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {a: "1", map: {k: "2"}, mode: auto}
