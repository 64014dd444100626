formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/widgets.rules.example.com.yaml]
scenarios:
- name: migration-by-hand
  about: 'The requests of kubectl apply --server-side on a client-side object: apply, park the annotation, fold the Update entry into the Apply entry, apply again (which prunes b).'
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
    manager: kubectl
    input: {apiVersion: rules.example.com/v1, kind: Widget, metadata: {name: x}, spec: {a: "1"}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Widget
        metadata:
          annotations:
            kubectl.kubernetes.io/last-applied-configuration: |
              {"apiVersion":"rules.example.com/v1","kind":"Widget","metadata":{"name":"x"},"spec":{"a":"1"}}
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}}}
            manager: kubectl
            operation: Apply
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
    manager: kubectl-last-applied
    input:
      apiVersion: rules.example.com/v1
      kind: Widget
      metadata:
        name: x
        annotations:
          kubectl.kubernetes.io/last-applied-configuration: |
            {"apiVersion":"rules.example.com/v1","kind":"Widget","metadata":{"name":"x"},"spec":{"a":"1"}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Widget
        metadata:
          annotations:
            kubectl.kubernetes.io/last-applied-configuration: |
              {"apiVersion":"rules.example.com/v1","kind":"Widget","metadata":{"name":"x"},"spec":{"a":"1"}}
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}}}
            manager: kubectl
            operation: Apply
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:metadata': {'f:annotations': {'f:kubectl.kubernetes.io/last-applied-configuration': {}}}}
            manager: kubectl-last-applied
            operation: Apply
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
  - op: json-patch
    manager: kubectl
    input:
    - op: replace
      path: /metadata/managedFields
      value:
      - manager: kubectl
        operation: Apply
        apiVersion: rules.example.com/v1
        fieldsType: FieldsV1
        fieldsV1:
          f:metadata: {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}
          f:spec: {.: {}, 'f:a': {}, 'f:b': {}}
      - manager: kubectl-last-applied
        operation: Apply
        apiVersion: rules.example.com/v1
        fieldsType: FieldsV1
        fieldsV1: {'f:metadata': {'f:annotations': {'f:kubectl.kubernetes.io/last-applied-configuration': {}}}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Widget
        metadata:
          annotations:
            kubectl.kubernetes.io/last-applied-configuration: |
              {"apiVersion":"rules.example.com/v1","kind":"Widget","metadata":{"name":"x"},"spec":{"a":"1"}}
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1:
              f:metadata: {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}
              f:spec: {.: {}, 'f:a': {}, 'f:b': {}}
            manager: kubectl
            operation: Apply
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:metadata': {'f:annotations': {'f:kubectl.kubernetes.io/last-applied-configuration': {}}}}
            manager: kubectl-last-applied
            operation: Apply
          name: x
          namespace: default
        spec: {a: "1", b: "1"}
  - op: apply
    manager: kubectl
    input: {apiVersion: rules.example.com/v1, kind: Widget, metadata: {name: x}, spec: {a: "1"}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Widget
        metadata:
          annotations:
            kubectl.kubernetes.io/last-applied-configuration: |
              {"apiVersion":"rules.example.com/v1","kind":"Widget","metadata":{"name":"x"},"spec":{"a":"1"}}
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:metadata': {'f:annotations': {'f:kubectl.kubernetes.io/last-applied-configuration': {}}}}
            manager: kubectl-last-applied
            operation: Apply
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}}}
            manager: kubectl
            operation: Apply
            time: "2025-01-01T00:00:05Z"
          name: x
          namespace: default
        spec: {a: "1"}
