formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: create-then-apply-by-one-name
  about: A manager's Update entry and its Apply entry are different owners, so it conflicts with itself.
  steps:
  - op: create
    manager: operator
    input: {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {level: "1", old: x}}
    expect:
      changed: true
      object:
        kind: ConfigMap
        apiVersion: v1
        metadata:
          name: settings
          namespace: default
          managedFields:
          - manager: operator
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:data': {.: {}, 'f:level': {}, 'f:old': {}}}
        data: {level: "1", old: x}
  - op: apply
    manager: operator
    input: {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {level: "2"}}
    expect:
      conflicts: [{field: .data.level, message: conflict with "operator" using v1}]
      message: 'Apply failed with 1 conflict: conflict with "operator" using v1: .data.level'
  - op: apply
    manager: operator
    force: true
    input: {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {level: "2"}}
    expect:
      changed: true
      object:
        kind: ConfigMap
        apiVersion: v1
        metadata:
          name: settings
          namespace: default
          managedFields:
          - manager: operator
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:03Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:data': {'f:level': {}}}
          - manager: operator
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:data': {.: {}, 'f:old': {}}}
        data: {level: "2", old: x}
  - op: update
    manager: operator
    input: {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {level: "3", old: x}}
    expect:
      changed: true
      object:
        kind: ConfigMap
        apiVersion: v1
        metadata:
          name: settings
          namespace: default
          managedFields:
          - manager: operator
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:04Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:data': {.: {}, 'f:level': {}, 'f:old': {}}}
        data: {level: "3", old: x}
  - op: apply
    manager: operator
    input: {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {level: "2"}}
    expect:
      conflicts: [{field: .data.level, message: conflict with "operator" using v1}]
      message: 'Apply failed with 1 conflict: conflict with "operator" using v1: .data.level'
