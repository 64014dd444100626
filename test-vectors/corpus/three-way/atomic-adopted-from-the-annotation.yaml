formatVersion: 1
specifiedBy: Fieldwise
crds: [../crds/widgets.flows.example.com.yaml]
scenarios:
- name: atomic-adopted-from-the-annotation
  about: Last-applied comes from the annotation, whose manager lets go of its fields. The annotation is refreshed.
  steps:
  - op: client-apply
    manager: kubectl-client-side-apply
    input:
      apiVersion: flows.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {a: "1", atomic: ["1"]}
    expect:
      changed: true
      object:
        apiVersion: flows.example.com/v1
        kind: Widget
        metadata:
          annotations:
            kubectl.kubernetes.io/last-applied-configuration: |
              {"apiVersion":"flows.example.com/v1","kind":"Widget","metadata":{"annotations":{},"name":"x","namespace":"default"},"spec":{"a":"1","atomic":["1"]}}
          managedFields:
          - apiVersion: flows.example.com/v1
            fieldsType: FieldsV1
            fieldsV1:
              f:metadata: {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}
              f:spec: {.: {}, 'f:a': {}, 'f:atomic': {}, 'f:mode': {}}
            manager: kubectl-client-side-apply
            operation: Update
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {a: "1", atomic: ["1"], mode: auto}
  - op: three-way
    manager: kubectl
    input:
      apiVersion: flows.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {a: "1", atomic: ["2"]}
    expect:
      changed: true
      object:
        apiVersion: flows.example.com/v1
        kind: Widget
        metadata:
          annotations:
            kubectl.kubernetes.io/last-applied-configuration: |
              {"apiVersion":"flows.example.com/v1","kind":"Widget","metadata":{"name":"x"},"spec":{"a":"1","atomic":["2"]}}
          managedFields:
          - apiVersion: flows.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}, 'f:atomic': {}}}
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
        spec: {a: "1", atomic: ["2"], mode: auto}
