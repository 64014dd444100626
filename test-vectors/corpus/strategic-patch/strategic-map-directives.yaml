formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: strategic-map-directives
  about: '$patch: replace and delete act on a map that exists; on an absent map the whole value is dropped; any other word is a 500.'
  steps:
  - op: create
    manager: u
    input:
      apiVersion: v1
      kind: ConfigMap
      metadata: {name: x, labels: {k: v}}
      data: {p: "1", q: "1"}
    expect:
      changed: true
      object:
        kind: ConfigMap
        apiVersion: v1
        metadata:
          name: x
          namespace: default
          labels: {k: v}
          managedFields:
          - manager: u
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:data': {.: {}, 'f:p': {}, 'f:q': {}}, 'f:metadata': {'f:labels': {.: {}, 'f:k': {}}}}
        data: {p: "1", q: "1"}
  - op: strategic-patch
    manager: p
    input: {data: {$patch: replace, r: "1"}}
    expect:
      changed: true
      object:
        kind: ConfigMap
        apiVersion: v1
        metadata:
          name: x
          namespace: default
          labels: {k: v}
          managedFields:
          - manager: u
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:data': {}, 'f:metadata': {'f:labels': {.: {}, 'f:k': {}}}}
          - manager: p
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:02Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:data': {'f:r': {}}}
        data: {r: "1"}
  - op: strategic-patch
    manager: p
    input: {data: {$patch: merge, s: "1"}}
    expect: {error: {code: 500, message: 'unknown patch type: merge in map: map[$patch:merge s:1]'}}
  - op: strategic-patch
    manager: p
    input: {data: {$patch: delete, s: "1"}}
    expect:
      changed: true
      object:
        kind: ConfigMap
        apiVersion: v1
        metadata:
          name: x
          namespace: default
          labels: {k: v}
          managedFields:
          - manager: u
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:metadata': {'f:labels': {.: {}, 'f:k': {}}}}
  - op: strategic-patch
    manager: p
    input: {data: {$patch: replace, t: "1"}}
    expect:
      changed: false
      object:
        kind: ConfigMap
        apiVersion: v1
        metadata:
          name: x
          namespace: default
          labels: {k: v}
          managedFields:
          - manager: u
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:metadata': {'f:labels': {.: {}, 'f:k': {}}}}
  - op: strategic-patch
    manager: p
    input: {data: {t: "1", z: null}}
    expect:
      changed: true
      object:
        kind: ConfigMap
        apiVersion: v1
        metadata:
          name: x
          namespace: default
          labels: {k: v}
          managedFields:
          - manager: u
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:metadata': {'f:labels': {.: {}, 'f:k': {}}}}
          - manager: p
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:06Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:data': {.: {}, 'f:t': {}}}
        data: {t: "1"}
