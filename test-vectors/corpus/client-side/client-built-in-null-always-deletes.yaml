formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: client-built-in-null-always-deletes
  about: For a built-in kind a null deletes every time, and dropping a map from the manifest drops foreign keys too.
  steps:
  - op: client-apply
    manager: kubectl-client-side-apply
    input:
      apiVersion: v1
      kind: ConfigMap
      metadata: {name: x, labels: {k: v}}
      data: {p: null, q: "1"}
    expect:
      changed: true
      object:
        kind: ConfigMap
        apiVersion: v1
        metadata:
          name: x
          namespace: default
          labels: {k: v}
          annotations:
            kubectl.kubernetes.io/last-applied-configuration: |
              {"apiVersion":"v1","data":{"p":null,"q":"1"},"kind":"ConfigMap","metadata":{"annotations":{},"labels":{"k":"v"},"name":"x","namespace":"default"}}
          managedFields:
          - manager: kubectl-client-side-apply
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:data: {.: {}, 'f:q': {}}
              f:metadata:
                f:annotations: {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}
                f:labels: {.: {}, 'f:k': {}}
        data: {q: "1"}
  - op: merge-patch
    manager: u
    input: {data: {p: "1"}, metadata: {labels: {j: v}}}
    expect:
      changed: true
      object:
        kind: ConfigMap
        apiVersion: v1
        metadata:
          name: x
          namespace: default
          labels: {j: v, k: v}
          annotations:
            kubectl.kubernetes.io/last-applied-configuration: |
              {"apiVersion":"v1","data":{"p":null,"q":"1"},"kind":"ConfigMap","metadata":{"annotations":{},"labels":{"k":"v"},"name":"x","namespace":"default"}}
          managedFields:
          - manager: kubectl-client-side-apply
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:data: {.: {}, 'f:q': {}}
              f:metadata:
                f:annotations: {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}
                f:labels: {.: {}, 'f:k': {}}
          - manager: u
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:02Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:data': {'f:p': {}}, 'f:metadata': {'f:labels': {'f:j': {}}}}
        data: {p: "1", q: "1"}
  - op: client-apply
    manager: kubectl-client-side-apply
    input:
      apiVersion: v1
      kind: ConfigMap
      metadata: {name: x, labels: {k: v}}
      data: {p: null, q: "1"}
    expect:
      changed: true
      object:
        kind: ConfigMap
        apiVersion: v1
        metadata:
          name: x
          namespace: default
          labels: {j: v, k: v}
          annotations:
            kubectl.kubernetes.io/last-applied-configuration: |
              {"apiVersion":"v1","data":{"p":null,"q":"1"},"kind":"ConfigMap","metadata":{"annotations":{},"labels":{"k":"v"},"name":"x","namespace":"default"}}
          managedFields:
          - manager: kubectl-client-side-apply
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:data: {.: {}, 'f:q': {}}
              f:metadata:
                f:annotations: {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}
                f:labels: {.: {}, 'f:k': {}}
          - manager: u
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:02Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:metadata': {'f:labels': {'f:j': {}}}}
        data: {q: "1"}
  - op: client-apply
    manager: kubectl-client-side-apply
    input: {apiVersion: v1, kind: ConfigMap, metadata: {name: x}, data: {q: "1"}}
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
              {"apiVersion":"v1","data":{"q":"1"},"kind":"ConfigMap","metadata":{"annotations":{},"name":"x","namespace":"default"}}
          managedFields:
          - manager: kubectl-client-side-apply
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:04Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:data: {.: {}, 'f:q': {}}
              f:metadata: {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}
        data: {q: "1"}
