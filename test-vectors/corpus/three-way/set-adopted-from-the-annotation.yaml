formatVersion: 1
specifiedBy: Fieldwise
crds: [../crds/widgets.flows.example.com.yaml]
scenarios:
- name: set-adopted-from-the-annotation
  about: Last-applied comes from the annotation, whose manager lets go of its fields. The annotation is refreshed.
  steps:
  - op: client-apply
    manager: kubectl-client-side-apply
    input:
      apiVersion: flows.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {a: "1", set: [k, j]}
    expect:
      changed: true
      object:
        apiVersion: flows.example.com/v1
        kind: Widget
        metadata:
          annotations:
            kubectl.kubernetes.io/last-applied-configuration: |
              {"apiVersion":"flows.example.com/v1","kind":"Widget","metadata":{"annotations":{},"name":"x","namespace":"default"},"spec":{"a":"1","set":["k","j"]}}
          managedFields:
          - apiVersion: flows.example.com/v1
            fieldsType: FieldsV1
            fieldsV1:
              f:metadata: {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}
              f:spec: {.: {}, 'f:a': {}, 'f:mode': {}, 'f:set': {.: {}, 'v:"j"': {}, 'v:"k"': {}}}
            manager: kubectl-client-side-apply
            operation: Update
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {a: "1", mode: auto, set: [k, j]}
  - op: three-way
    manager: kubectl
    input:
      apiVersion: flows.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {a: "1", set: [k, "n"]}
    expect:
      changed: true
      object:
        apiVersion: flows.example.com/v1
        kind: Widget
        metadata:
          annotations:
            kubectl.kubernetes.io/last-applied-configuration: |
              {"apiVersion":"flows.example.com/v1","kind":"Widget","metadata":{"name":"x"},"spec":{"a":"1","set":["k","n"]}}
          managedFields:
          - apiVersion: flows.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}, 'f:set': {'v:"k"': {}, 'v:"n"': {}}}}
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
        spec: {a: "1", mode: auto, set: [k, "n"]}
