formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: raw-extension-is-atomic
  about: A RawExtension is one leaf, although its published schema looks like a free-form object.
  steps:
  - op: apply
    manager: a
    input:
      apiVersion: apps/v1
      kind: ControllerRevision
      metadata: {name: x}
      data: {p: {q: 1}}
      revision: 1
    expect:
      changed: true
      object:
        kind: ControllerRevision
        apiVersion: apps/v1
        metadata:
          name: x
          namespace: default
          managedFields:
          - manager: a
            operation: Apply
            apiVersion: apps/v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:data': {}, 'f:revision': {}}
        data: {p: {q: 1}}
        revision: 1
  - op: apply
    manager: b
    input: {apiVersion: apps/v1, kind: ControllerRevision, metadata: {name: x}, data: {r: 1}}
    expect:
      conflicts: [{field: .data, message: conflict with "a"}]
      message: 'Apply failed with 1 conflict: conflict with "a": .data'
