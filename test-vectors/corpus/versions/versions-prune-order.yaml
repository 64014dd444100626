formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/twins.rules.example.com.yaml]
scenarios:
- name: versions-prune-order
  about: 'Claims count version by version, the old entry''s first: a field claimed in v1 inside an item claimed only in v2 is pruned.'
  steps:
  - op: apply
    manager: a
    input:
      apiVersion: rules.example.com/v1
      kind: Twin
      metadata: {name: x}
      spec: {a: "1", items: [{name: p, v: "1"}]}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Twin
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}, 'f:items': {'k:{"name":"p"}': {.: {}, 'f:name': {}, 'f:v': {}}}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {a: "1", items: [{name: p, v: "1"}]}
  - op: apply
    manager: b
    input:
      apiVersion: rules.example.com/v2
      kind: Twin
      metadata: {name: x}
      spec: {items: [{name: p}]}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v2
        kind: Twin
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v2
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:items': {'k:{"name":"p"}': {.: {}, 'f:name': {}}}}}
            manager: b
            operation: Apply
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}, 'f:items': {'k:{"name":"p"}': {.: {}, 'f:name': {}, 'f:v': {}}}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {a: "1", items: [{name: p, v: "1"}]}
  - op: merge-patch
    manager: u
    input:
      metadata:
        managedFields:
        - manager: a
          operation: Apply
          apiVersion: rules.example.com/v1
          fieldsType: FieldsV1
          fieldsV1: {'f:spec': {'f:items': {'k:{"name":"p"}': {.: {}, 'f:name': {}, 'f:v': {}}}}}
        - manager: b
          operation: Apply
          apiVersion: rules.example.com/v2
          fieldsType: FieldsV1
          fieldsV1: {'f:spec': {'f:items': {'k:{"name":"p"}': {.: {}, 'f:name': {}}}}}
        - manager: c
          operation: Update
          apiVersion: rules.example.com/v1
          fieldsType: FieldsV1
          fieldsV1: {'f:spec': {'f:items': {'k:{"name":"p"}': {'f:v': {}}}}}
    apiVersion: rules.example.com/v1
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Twin
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:items': {'k:{"name":"p"}': {.: {}, 'f:name': {}, 'f:v': {}}}}}
            manager: a
            operation: Apply
          - apiVersion: rules.example.com/v2
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:items': {'k:{"name":"p"}': {.: {}, 'f:name': {}}}}}
            manager: b
            operation: Apply
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:items': {'k:{"name":"p"}': {'f:v': {}}}}}
            manager: c
            operation: Update
          name: x
          namespace: default
        spec: {a: "1", items: [{name: p, v: "1"}]}
  - op: apply
    manager: a
    input: {apiVersion: rules.example.com/v1, kind: Twin, metadata: {name: x}, spec: {a: "1"}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Twin
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v2
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:items': {'k:{"name":"p"}': {.: {}, 'f:name': {}}}}}
            manager: b
            operation: Apply
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:04Z"
          name: x
          namespace: default
        spec: {a: "1", items: [{name: p}]}
