formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: client-overwrite-false
  about: With --overwrite=false a built-in kind refuses drift, and also any edit of the manifest, since the annotation itself collides; adoption of equal values passes.
  steps:
  - op: create
    manager: u
    input: {apiVersion: v1, kind: ConfigMap, metadata: {name: x}, data: {p: "1"}}
    expect:
      changed: true
      object:
        kind: ConfigMap
        apiVersion: v1
        metadata:
          name: x
          namespace: default
          managedFields:
          - manager: u
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:data': {.: {}, 'f:p': {}}}
        data: {p: "1"}
  - op: client-apply
    manager: kubectl-client-side-apply
    overwrite: false
    input: {apiVersion: v1, kind: ConfigMap, metadata: {name: x}, data: {p: "2"}}
    expect: {error: {code: 400, message: '  uid: 98fe3692-9a9d-4378-8e1f-88f6507c849c'}}
  - op: client-apply
    manager: kubectl-client-side-apply
    overwrite: false
    input: {apiVersion: v1, kind: ConfigMap, metadata: {name: x}, data: {p: "1", q: "1"}}
    expect:
      changed: true
      object:
        kind: ConfigMap
        apiVersion: v1
        metadata:
          name: x
          namespace: default
          annotations:
            kubectl.kubernetes.io/last-applied-configuration: |
              {"apiVersion":"v1","data":{"p":"1","q":"1"},"kind":"ConfigMap","metadata":{"annotations":{},"name":"x","namespace":"default"}}
          managedFields:
          - manager: u
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:data': {.: {}, 'f:p': {}}}
          - manager: kubectl-client-side-apply
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:03Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:data: {'f:q': {}}
              f:metadata: {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}
        data: {p: "1", q: "1"}
  - op: client-apply
    manager: kubectl-client-side-apply
    overwrite: false
    input: {apiVersion: v1, kind: ConfigMap, metadata: {name: x}, data: {p: "1", q: "1"}}
    expect:
      changed: false
      object:
        kind: ConfigMap
        apiVersion: v1
        metadata:
          name: x
          namespace: default
          annotations:
            kubectl.kubernetes.io/last-applied-configuration: |
              {"apiVersion":"v1","data":{"p":"1","q":"1"},"kind":"ConfigMap","metadata":{"annotations":{},"name":"x","namespace":"default"}}
          managedFields:
          - manager: u
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:data': {.: {}, 'f:p': {}}}
          - manager: kubectl-client-side-apply
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:03Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:data: {'f:q': {}}
              f:metadata: {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}
        data: {p: "1", q: "1"}
  - op: client-apply
    manager: kubectl-client-side-apply
    overwrite: false
    input: {apiVersion: v1, kind: ConfigMap, metadata: {name: x}, data: {p: "1", q: "1", r: "1"}}
    expect: {error: {code: 400, message: '  uid: 98fe3692-9a9d-4378-8e1f-88f6507c849c'}}
  - op: merge-patch
    manager: u
    input: {data: {q: "2"}}
    expect:
      changed: true
      object:
        kind: ConfigMap
        apiVersion: v1
        metadata:
          name: x
          namespace: default
          annotations:
            kubectl.kubernetes.io/last-applied-configuration: |
              {"apiVersion":"v1","data":{"p":"1","q":"1"},"kind":"ConfigMap","metadata":{"annotations":{},"name":"x","namespace":"default"}}
          managedFields:
          - manager: kubectl-client-side-apply
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:03Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}}
          - manager: u
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:06Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:data': {.: {}, 'f:p': {}, 'f:q': {}}}
        data: {p: "1", q: "2"}
  - op: client-apply
    manager: kubectl-client-side-apply
    overwrite: false
    input: {apiVersion: v1, kind: ConfigMap, metadata: {name: x}, data: {p: "1", q: "1"}}
    expect: {error: {code: 400, message: '  uid: 98fe3692-9a9d-4378-8e1f-88f6507c849c'}}
