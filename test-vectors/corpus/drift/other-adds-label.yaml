formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: other-adds-label
  about: Another manager's label is no drift.
  steps:
  - op: apply
    manager: operator
    force: true
    input: {apiVersion: v1, kind: ConfigMap, metadata: {name: x}, data: {a: b}}
    expect:
      changed: true
      object:
        kind: ConfigMap
        apiVersion: v1
        metadata:
          name: x
          namespace: default
          managedFields:
          - manager: operator
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:data': {'f:a': {}}}
        data: {a: b}
  - op: apply
    manager: other
    force: true
    input: {apiVersion: v1, kind: ConfigMap, metadata: {labels: {x: z}, name: x}}
    expect:
      changed: true
      object:
        kind: ConfigMap
        apiVersion: v1
        metadata:
          name: x
          namespace: default
          labels: {x: z}
          managedFields:
          - manager: operator
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:data': {'f:a': {}}}
          - manager: other
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:02Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:metadata': {'f:labels': {'f:x': {}}}}
        data: {a: b}
  - op: apply
    manager: operator
    force: true
    input: {apiVersion: v1, kind: ConfigMap, metadata: {name: x}, data: {a: b}}
    expect:
      changed: false
      object:
        kind: ConfigMap
        apiVersion: v1
        metadata:
          name: x
          namespace: default
          labels: {x: z}
          managedFields:
          - manager: operator
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:data': {'f:a': {}}}
          - manager: other
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:02Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:metadata': {'f:labels': {'f:x': {}}}}
        data: {a: b}
