formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: applied-object-carries-managed-fields
  about: Applying an object as it was read back, managedFields included, and then with that list emptied or left out.
  steps:
  - op: apply
    manager: operator
    input: {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {level: "1"}}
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
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:data': {'f:level': {}}}
        data: {level: "1"}
  - op: apply
    manager: operator
    force: true
    input:
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: settings
        managedFields:
        - manager: operator
          operation: Apply
          apiVersion: v1
          fieldsType: FieldsV1
          fieldsV1: {'f:data': {'f:level': {}}}
      data: {level: "2"}
    expect: {error: {code: 400, message: metadata.managedFields must be nil}}
  - op: apply
    manager: operator
    input:
      apiVersion: v1
      kind: ConfigMap
      metadata: {name: settings, managedFields: []}
      data: {level: "2"}
    expect: {error: {code: 400, message: metadata.managedFields must be nil}}
  - op: apply
    manager: operator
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
            time: "2025-01-01T00:00:04Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:data': {'f:level': {}}}
        data: {level: "2"}
