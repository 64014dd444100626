formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: reset-built-in
  about: On a built-in kind an entry of an unknown version is just dropped, and an empty list resets too.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: v1, kind: ConfigMap, metadata: {name: x}, data: {k: "1"}}
    expect:
      changed: true
      object:
        kind: ConfigMap
        apiVersion: v1
        metadata:
          name: x
          namespace: default
          managedFields:
          - manager: a
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:data': {'f:k': {}}}
        data: {k: "1"}
  - op: merge-patch
    manager: u
    input:
      metadata:
        managedFields:
        - manager: x
          operation: Apply
          apiVersion: v1
          fieldsType: FieldsV1
          fieldsV1: {'f:data': {'f:k': {}}}
        - manager: "y"
          operation: Apply
          apiVersion: v9
          fieldsType: FieldsV1
          fieldsV1: {'f:data': {'f:k': {}}}
    expect:
      changed: true
      object:
        kind: ConfigMap
        apiVersion: v1
        metadata:
          name: x
          namespace: default
          managedFields:
          - manager: x
            operation: Apply
            apiVersion: v1
            fieldsType: FieldsV1
            fieldsV1: {'f:data': {'f:k': {}}}
        data: {k: "1"}
  - op: merge-patch
    manager: u
    input: {metadata: {managedFields: []}}
    expect:
      changed: true
      object:
        kind: ConfigMap
        apiVersion: v1
        metadata: {name: x, namespace: default}
        data: {k: "1"}
  - op: apply
    manager: a
    input: {apiVersion: v1, kind: ConfigMap, metadata: {name: x}, data: {k: "1"}}
    expect:
      changed: true
      object:
        kind: ConfigMap
        apiVersion: v1
        metadata:
          name: x
          namespace: default
          managedFields:
          - manager: a
            operation: Apply
            apiVersion: v1
            fieldsType: FieldsV1
            fieldsV1: {'f:data': {'f:k': {}}}
          - manager: before-first-apply
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:04Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:data': {.: {}, 'f:k': {}}}
        data: {k: "1"}
  - op: update
    manager: u
    input: {apiVersion: v1, kind: ConfigMap, metadata: {name: x, managedFields: []}, data: {k: "2"}}
    expect:
      changed: true
      object:
        kind: ConfigMap
        apiVersion: v1
        metadata: {name: x, namespace: default}
        data: {k: "2"}
  - op: apply
    manager: a
    input: {apiVersion: v1, kind: ConfigMap, metadata: {name: x}, data: {k: "2"}}
    expect:
      changed: true
      object:
        kind: ConfigMap
        apiVersion: v1
        metadata:
          name: x
          namespace: default
          managedFields:
          - manager: a
            operation: Apply
            apiVersion: v1
            fieldsType: FieldsV1
            fieldsV1: {'f:data': {'f:k': {}}}
          - manager: before-first-apply
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:06Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:data': {.: {}, 'f:k': {}}}
        data: {k: "2"}
  - op: strategic-patch
    manager: u
    input: {metadata: {managedFields: [{}]}}
    expect:
      changed: true
      object:
        kind: ConfigMap
        apiVersion: v1
        metadata: {name: x, namespace: default}
        data: {k: "2"}
