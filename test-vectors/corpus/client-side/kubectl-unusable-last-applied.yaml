formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/twins.rules.example.com.yaml]
scenarios:
- name: kubectl-unusable-last-applied
  about: A last-applied that is not JSON, or is of another version, excuses nothing, but is still rewritten after a successful apply.
  steps:
  - op: create
    manager: u
    input:
      apiVersion: rules.example.com/v1
      kind: Twin
      metadata: {name: x, annotations: {kubectl.kubernetes.io/last-applied-configuration: oops}}
      spec: {a: "1"}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Twin
        metadata:
          annotations: {kubectl.kubernetes.io/last-applied-configuration: oops}
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1:
              f:metadata: {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}
              f:spec: {.: {}, 'f:a': {}}
            manager: u
            operation: Update
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {a: "1"}
  - op: apply
    manager: kubectl
    input: {apiVersion: rules.example.com/v1, kind: Twin, metadata: {name: x}, spec: {a: "2"}}
    expect:
      conflicts: [{field: .spec.a, message: conflict with "u" using rules.example.com/v1}]
      message: 'Apply failed with 1 conflict: conflict with "u" using rules.example.com/v1: .spec.a'
  - op: apply
    manager: kubectl
    input: {apiVersion: rules.example.com/v1, kind: Twin, metadata: {name: x}, spec: {a: "1"}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Twin
        metadata:
          annotations:
            kubectl.kubernetes.io/last-applied-configuration: |
              {"apiVersion":"rules.example.com/v1","kind":"Twin","metadata":{"name":"x"},"spec":{"a":"1"}}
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
              f:spec: {.: {}, 'f:a': {}}
            manager: u
            operation: Update
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {a: "1"}
  - op: apply
    manager: kubectl
    input: {apiVersion: rules.example.com/v2, kind: Twin, metadata: {name: x}, spec: {a: "2"}}
    expect:
      conflicts: [{field: .spec.a, message: conflict with "u" using rules.example.com/v1}]
      message: 'Apply failed with 1 conflict: conflict with "u" using rules.example.com/v1: .spec.a'
  - op: apply
    manager: kubectl
    input: {apiVersion: rules.example.com/v1, kind: Twin, metadata: {name: x}, spec: {a: "2"}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Twin
        metadata:
          annotations:
            kubectl.kubernetes.io/last-applied-configuration: |
              {"apiVersion":"rules.example.com/v1","kind":"Twin","metadata":{"name":"x"},"spec":{"a":"2"}}
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}}}
            manager: kubectl
            operation: Apply
            time: "2025-01-01T00:00:05Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1:
              f:metadata: {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}
              f:spec: {}
            manager: u
            operation: Update
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {a: "2"}
