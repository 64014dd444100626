formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/checks.checks.example.com.yaml]
scenarios:
- name: json-patch-operations
  about: Every operation of RFC 6902.
  steps:
  - op: create
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Check
      metadata: {name: x}
      spec: {free: {a: 1, l: [1, 2, 3], m: {x: 1.5}}}
    expect:
      changed: true
      object:
        apiVersion: checks.example.com/v1
        kind: Check
        metadata:
          managedFields:
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {.: {}, 'f:free': {.: {}, 'f:a': {}, 'f:l': {}, 'f:m': {.: {}, 'f:x': {}}}}}
            manager: a
            operation: Update
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {free: {a: 1, l: [1, 2, 3], m: {x: 1.5}}}
  - op: json-patch
    manager: u
    input:
    - {op: test, path: /spec/free/a, value: 1}
    - {op: add, path: /spec/free/l/1, value: 9}
    - {op: remove, path: /spec/free/l/0}
    expect:
      changed: true
      object:
        apiVersion: checks.example.com/v1
        kind: Check
        metadata:
          managedFields:
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {.: {}, 'f:free': {.: {}, 'f:a': {}, 'f:m': {.: {}, 'f:x': {}}}}}
            manager: a
            operation: Update
            time: "2025-01-01T00:00:01Z"
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:free': {'f:l': {}}}}
            manager: u
            operation: Update
            time: "2025-01-01T00:00:02Z"
          name: x
          namespace: default
        spec: {free: {a: 1, l: [9, 2, 3], m: {x: 1.5}}}
  - op: json-patch
    manager: u
    input:
    - {op: move, path: /spec/free/b, from: /spec/free/a}
    - {op: copy, path: /spec/free/n, from: /spec/free/m}
    - {op: replace, path: /spec/free/n/x, value: 100.5}
    expect:
      changed: true
      object:
        apiVersion: checks.example.com/v1
        kind: Check
        metadata:
          managedFields:
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {.: {}, 'f:free': {.: {}, 'f:m': {.: {}, 'f:x': {}}}}}
            manager: a
            operation: Update
            time: "2025-01-01T00:00:01Z"
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:free': {'f:b': {}, 'f:l': {}, 'f:n': {.: {}, 'f:x': {}}}}}
            manager: u
            operation: Update
            time: "2025-01-01T00:00:03Z"
          name: x
          namespace: default
        spec: {free: {b: 1, l: [9, 2, 3], m: {x: 1.5}, "n": {x: 100.5}}}
  - op: json-patch
    manager: u
    input: [{op: add, path: /spec/free/a~1b~0, value: null}]
    expect:
      changed: true
      object:
        apiVersion: checks.example.com/v1
        kind: Check
        metadata:
          managedFields:
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {.: {}, 'f:free': {.: {}, 'f:m': {.: {}, 'f:x': {}}}}}
            manager: a
            operation: Update
            time: "2025-01-01T00:00:01Z"
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:free': {'f:a/b~': {}, 'f:b': {}, 'f:l': {}, 'f:n': {.: {}, 'f:x': {}}}}}
            manager: u
            operation: Update
            time: "2025-01-01T00:00:04Z"
          name: x
          namespace: default
        spec: {free: {a/b~: null, b: 1, l: [9, 2, 3], m: {x: 1.5}, "n": {x: 100.5}}}
