formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/checks.checks.example.com.yaml]
scenarios:
- name: paths-below-a-scalar
  about: Hand-written paths below a scalar linger, while those below an atomic list collapse.
  steps:
  - op: create
    manager: u
    input:
      apiVersion: checks.example.com/v1
      kind: Check
      metadata:
        name: x
        managedFields:
        - manager: h
          operation: Apply
          apiVersion: checks.example.com/v1
          fieldsType: FieldsV1
          fieldsV1: {'f:spec': {'f:mode': {'f:x': {}}, 'f:map': {'k:{"b":1.0, "a":"\u0041"}': {}}, 'f:list': {'i:0': {}}}}
      spec: {"n": 1, list: [1]}
    expect:
      changed: true
      object:
        apiVersion: checks.example.com/v1
        kind: Check
        metadata:
          managedFields:
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:map': {'k:{"a":"A","b":1}': {}}, 'f:mode': {'f:x': {}}}}
            manager: h
            operation: Apply
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {.: {}, 'f:list': {}, 'f:n': {}}}
            manager: u
            operation: Update
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {list: [1], "n": 1}
  - op: merge-patch
    manager: u
    input: {spec: {"n": 2}}
    expect:
      changed: true
      object:
        apiVersion: checks.example.com/v1
        kind: Check
        metadata:
          managedFields:
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:map': {'k:{"a":"A","b":1}': {}}, 'f:mode': {'f:x': {}}}}
            manager: h
            operation: Apply
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {.: {}, 'f:list': {}, 'f:n': {}}}
            manager: u
            operation: Update
            time: "2025-01-01T00:00:02Z"
          name: x
          namespace: default
        spec: {list: [1], "n": 2}
