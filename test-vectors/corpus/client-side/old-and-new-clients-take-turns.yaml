formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: old-and-new-clients-take-turns
  about: Client-side and server-side applies by kubectl alternate, and nothing is lost.
  steps:
  - op: client-apply
    manager: kubectl-client-side-apply
    input: {apiVersion: v1, kind: ConfigMap, metadata: {name: x}, data: {a: "1", b: "1"}}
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
              {"apiVersion":"v1","data":{"a":"1","b":"1"},"kind":"ConfigMap","metadata":{"annotations":{},"name":"x","namespace":"default"}}
          managedFields:
          - manager: kubectl-client-side-apply
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:data: {.: {}, 'f:a': {}, 'f:b': {}}
              f:metadata: {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}
        data: {a: "1", b: "1"}
  - op: merge-patch
    manager: u
    input: {data: {z: "1"}}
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
              {"apiVersion":"v1","data":{"a":"1","b":"1"},"kind":"ConfigMap","metadata":{"annotations":{},"name":"x","namespace":"default"}}
          managedFields:
          - manager: kubectl-client-side-apply
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:data: {.: {}, 'f:a': {}, 'f:b': {}}
              f:metadata: {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}
          - manager: u
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:02Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:data': {'f:z': {}}}
        data: {a: "1", b: "1", z: "1"}
  - op: apply
    manager: kubectl
    input: {apiVersion: v1, kind: ConfigMap, metadata: {name: x}, data: {a: "2", b: "1", c: "1"}}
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
              {"apiVersion":"v1","data":{"a":"2","b":"1","c":"1"},"kind":"ConfigMap","metadata":{"name":"x"}}
          managedFields:
          - manager: kubectl
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:03Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:data': {'f:a': {}, 'f:b': {}, 'f:c': {}}}
          - manager: kubectl-client-side-apply
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:data: {.: {}, 'f:b': {}}
              f:metadata: {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}
          - manager: u
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:02Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:data': {'f:z': {}}}
        data: {a: "2", b: "1", c: "1", z: "1"}
  - op: client-apply
    manager: kubectl-client-side-apply
    input: {apiVersion: v1, kind: ConfigMap, metadata: {name: x}, data: {a: "3", b: "1"}}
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
              {"apiVersion":"v1","data":{"a":"3","b":"1"},"kind":"ConfigMap","metadata":{"annotations":{},"name":"x","namespace":"default"}}
          managedFields:
          - manager: kubectl
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:03Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:data': {'f:b': {}}}
          - manager: u
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:02Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:data': {'f:z': {}}}
          - manager: kubectl-client-side-apply
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:04Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:data: {.: {}, 'f:a': {}, 'f:b': {}}
              f:metadata: {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}
        data: {a: "3", b: "1", z: "1"}
  - op: apply
    manager: kubectl
    input: {apiVersion: v1, kind: ConfigMap, metadata: {name: x}, data: {a: "4"}}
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
              {"apiVersion":"v1","data":{"a":"4"},"kind":"ConfigMap","metadata":{"name":"x"}}
          managedFields:
          - manager: kubectl
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:05Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:data': {'f:a': {}}}
          - manager: u
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:02Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:data': {'f:z': {}}}
          - manager: kubectl-client-side-apply
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:04Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:data: {.: {}, 'f:b': {}}
              f:metadata: {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}
        data: {a: "4", b: "1", z: "1"}
