formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/splits.rules.example.com.yaml]
scenarios:
- name: versions-own-topology
  about: Each entry is compared under the topology of its own version; a field that this version lacks makes an apply a 500 and makes an update wipe managedFields.
  steps:
  - op: apply
    manager: a
    input:
      apiVersion: rules.example.com/v1
      kind: Split
      metadata: {name: x}
      spec: {data: {p: "1"}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Split
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:data': {'f:p': {}}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {data: {p: "1"}}
  - op: apply
    manager: b
    input:
      apiVersion: rules.example.com/v2
      kind: Split
      metadata: {name: x}
      spec: {data: {p: "1"}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v2
        kind: Split
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v2
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:data': {}}}
            manager: b
            operation: Apply
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:data': {'f:p': {}}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {data: {p: "1"}}
  - op: apply
    manager: c
    input:
      apiVersion: rules.example.com/v1
      kind: Split
      metadata: {name: x}
      spec: {data: {q: "1"}}
    expect:
      conflicts: [{field: .spec.data, message: conflict with "b"}]
      message: 'Apply failed with 1 conflict: conflict with "b": .spec.data'
  - op: apply
    manager: b
    input:
      apiVersion: rules.example.com/v2
      kind: Split
      metadata: {name: x}
      spec: {data: {q: "1"}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v2
        kind: Split
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v2
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:data': {}}}
            manager: b
            operation: Apply
            time: "2025-01-01T00:00:04Z"
          name: x
          namespace: default
        spec: {data: {q: "1"}}
  - op: apply
    manager: c
    input: {apiVersion: rules.example.com/v1, kind: Split, metadata: {name: x}, spec: {old: "1"}}
    expect:
      error: {code: 500, message: 'failed to convert new object: .spec.old: field not declared in schema'}
  - op: merge-patch
    manager: u
    input: {spec: {old: "1"}}
    apiVersion: rules.example.com/v1
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Split
        metadata: {name: x, namespace: default}
        spec: {data: {q: "1"}, old: "1"}
