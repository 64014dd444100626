formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/checks.checks.example.com.yaml]
scenarios:
- name: json-patch-leniency
  about: Where the server departs from RFC 6902.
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
    input: [{op: replace, path: /spec/free/new, value: 1}]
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
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:free': {'f:new': {}}}}
            manager: u
            operation: Update
            time: "2025-01-01T00:00:02Z"
          name: x
          namespace: default
        spec: {free: {a: 1, l: [1, 2, 3], m: {x: 1.5}, new: 1}}
  - op: json-patch
    manager: u
    input: [{op: test, path: /spec/free/nope, value: null}]
    expect:
      changed: false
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
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:free': {'f:new': {}}}}
            manager: u
            operation: Update
            time: "2025-01-01T00:00:02Z"
          name: x
          namespace: default
        spec: {free: {a: 1, l: [1, 2, 3], m: {x: 1.5}, new: 1}}
  - op: json-patch
    manager: u
    input: [{op: remove, path: /spec/free/l/-1}]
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
            fieldsV1: {'f:spec': {'f:free': {'f:l': {}, 'f:new': {}}}}
            manager: u
            operation: Update
            time: "2025-01-01T00:00:04Z"
          name: x
          namespace: default
        spec: {free: {a: 1, l: [1, 2], m: {x: 1.5}, new: 1}}
  - op: json-patch
    manager: u
    input: [{op: add, path: /spec/free/l/-1, value: 7}]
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
            fieldsV1: {'f:spec': {'f:free': {'f:l': {}, 'f:new': {}}}}
            manager: u
            operation: Update
            time: "2025-01-01T00:00:05Z"
          name: x
          namespace: default
        spec: {free: {a: 1, l: [1, 2, 7], m: {x: 1.5}, new: 1}}
  - op: json-patch
    manager: u
    input: [{op: add, path: /spec/free/novalue}]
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
            fieldsV1: {'f:spec': {'f:free': {'f:l': {}, 'f:new': {}, 'f:novalue': {}}}}
            manager: u
            operation: Update
            time: "2025-01-01T00:00:06Z"
          name: x
          namespace: default
        spec: {free: {a: 1, l: [1, 2, 7], m: {x: 1.5}, new: 1, novalue: null}}
  - op: json-patch
    manager: u
    input: [{op: replace, path: /spec/free/l/-1, value: 8}]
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
            fieldsV1: {'f:spec': {'f:free': {'f:l': {}, 'f:new': {}, 'f:novalue': {}}}}
            manager: u
            operation: Update
            time: "2025-01-01T00:00:07Z"
          name: x
          namespace: default
        spec: {free: {a: 1, l: [1, 2, 8], m: {x: 1.5}, new: 1, novalue: null}}
  - op: json-patch
    manager: u
    input: [{op: test, path: /spec/free/nope/deeper, value: null}]
    expect: {error: {code: 422, message: the server rejected our request due to an error in our request}}
  - op: json-patch
    manager: u
    input: [{op: copy, path: /spec/free/b, from: /spec/free/nope}]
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
            fieldsV1: {'f:spec': {'f:free': {'f:b': {}, 'f:l': {}, 'f:new': {}, 'f:novalue': {}}}}
            manager: u
            operation: Update
            time: "2025-01-01T00:00:09Z"
          name: x
          namespace: default
        spec: {free: {a: 1, b: null, l: [1, 2, 8], m: {x: 1.5}, new: 1, novalue: null}}
