formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: chg-remove-key
  about: A data key that the config drops changes the content.
  steps:
  - op: apply
    manager: operator
    force: true
    input: {apiVersion: v1, kind: ConfigMap, metadata: {name: x}, data: {a: b, c: d}}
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
            fieldsV1: {'f:data': {'f:a': {}, 'f:c': {}}}
        data: {a: b, c: d}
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
            time: "2025-01-01T00:00:02Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:data': {'f:a': {}}}
        data: {a: b}
