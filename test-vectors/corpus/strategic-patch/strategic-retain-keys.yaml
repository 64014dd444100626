formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: strategic-retain-keys
  about: $retainKeys clears the other keys of any map; a patch key that it does not list is a 400.
  steps:
  - op: create
    manager: u
    input: {apiVersion: v1, kind: ConfigMap, metadata: {name: x}, data: {p: "1", q: "1", r: "1"}}
    expect:
      changed: true
      object:
        kind: ConfigMap
        apiVersion: v1
        metadata:
          name: x
          namespace: default
          managedFields:
          - manager: u
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:data': {.: {}, 'f:p': {}, 'f:q': {}, 'f:r': {}}}
        data: {p: "1", q: "1", r: "1"}
  - op: strategic-patch
    manager: p
    input: {data: {$retainKeys: [p, s], s: "1"}}
    expect:
      changed: true
      object:
        kind: ConfigMap
        apiVersion: v1
        metadata:
          name: x
          namespace: default
          managedFields:
          - manager: u
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:data': {.: {}, 'f:p': {}}}
          - manager: p
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:02Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:data': {'f:s': {}}}
        data: {p: "1", s: "1"}
  - op: strategic-patch
    manager: p
    input: {data: {$retainKeys: [p], t: "1"}}
    expect: {error: {code: 400, message: invalid patch format of retainKeys}}
