formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: shared-field-stays
  about: A field stays until its last owner stops applying it.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: v1, kind: ConfigMap, metadata: {name: x}, data: {k: v}}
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
        data: {k: v}
  - op: apply
    manager: b
    input: {apiVersion: v1, kind: ConfigMap, metadata: {name: x}, data: {k: v}}
    expect:
      changed: true
      object:
        kind: ConfigMap
        apiVersion: v1
        metadata:
          name: x
          namespace: default
          managedFields:
          - manager: b
            operation: Apply
            apiVersion: v1
            fieldsType: FieldsV1
            fieldsV1: {'f:data': {'f:k': {}}}
          - manager: a
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:data': {'f:k': {}}}
        data: {k: v}
  - op: apply
    manager: a
    input: {apiVersion: v1, kind: ConfigMap, metadata: {name: x}}
    expect:
      changed: true
      object:
        kind: ConfigMap
        apiVersion: v1
        metadata:
          name: x
          namespace: default
          managedFields:
          - manager: b
            operation: Apply
            apiVersion: v1
            fieldsType: FieldsV1
            fieldsV1: {'f:data': {'f:k': {}}}
        data: {k: v}
  - op: apply
    manager: b
    input: {apiVersion: v1, kind: ConfigMap, metadata: {name: x}}
    expect:
      changed: true
      object: {kind: ConfigMap, apiVersion: v1, metadata: {name: x, namespace: default}}
