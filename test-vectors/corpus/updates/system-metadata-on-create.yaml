formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/checks.checks.example.com.yaml]
scenarios:
- name: system-metadata-on-create
  about: An apply cannot create with a uid; other system metadata is ignored, except a deletionTimestamp.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: checks.example.com/v1, kind: Check, metadata: {name: x, uid: "1"}}
    expect:
      error:
        code: 409
        message: 'Operation cannot be fulfilled on checks.checks.example.com "x": uid mismatch: the provided object specified uid 1, and no existing object was found'
  - op: create
    manager: a
    input: {apiVersion: checks.example.com/v1, kind: Check, metadata: {name: x, resourceVersion: "1"}}
    expect: {error: {code: 500, message: resourceVersion should not be set on objects to be created}}
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Check
      metadata:
        name: x
        resourceVersion: "1"
        generation: 7
        creationTimestamp: "2020-01-01T00:00:00Z"
        selfLink: /a
        deletionTimestamp: "2020-01-01T00:00:00Z"
      spec: {"n": 1}
    expect:
      changed: true
      object:
        apiVersion: checks.example.com/v1
        kind: Check
        metadata:
          deletionTimestamp: "2020-01-01T00:00:00Z"
          managedFields:
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:metadata': {'f:deletionTimestamp': {}}, 'f:spec': {'f:n': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:03Z"
          name: x
          namespace: default
        spec: {"n": 1}
