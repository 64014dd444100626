formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/looses.rules.example.com.yaml]
scenarios:
- name: schemaless-root
  about: In a schemaless kind every map key is a member of its own, lists are atomic, and metadata is still typed.
  steps:
  - op: apply
    manager: a
    input:
      apiVersion: rules.example.com/v1
      kind: Loose
      metadata: {name: x, labels: {k: v}, finalizers: [x.io/a]}
      spec: {m: {k: 1}, l: [{name: a}], e: [], z: null}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Loose
        metadata:
          finalizers: [x.io/a]
          labels: {k: v}
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1:
              f:metadata: {'f:finalizers': {'v:"x.io/a"': {}}, 'f:labels': {'f:k': {}}}
              f:spec: {.: {}, 'f:e': {}, 'f:l': {}, 'f:m': {.: {}, 'f:k': {}}, 'f:z': {}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {e: [], l: [{name: a}], m: {k: 1}, z: null}
  - op: apply
    manager: b
    input:
      apiVersion: rules.example.com/v1
      kind: Loose
      metadata: {name: x, finalizers: [x.io/b]}
      spec: {m: {j: 2}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Loose
        metadata:
          finalizers: [x.io/a, x.io/b]
          labels: {k: v}
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1:
              f:metadata: {'f:finalizers': {'v:"x.io/a"': {}}, 'f:labels': {'f:k': {}}}
              f:spec: {.: {}, 'f:e': {}, 'f:l': {}, 'f:m': {.: {}, 'f:k': {}}, 'f:z': {}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:metadata': {'f:finalizers': {'v:"x.io/b"': {}}}, 'f:spec': {.: {}, 'f:m': {.: {}, 'f:j': {}}}}
            manager: b
            operation: Apply
            time: "2025-01-01T00:00:02Z"
          name: x
          namespace: default
        spec: {e: [], l: [{name: a}], m: {j: 2, k: 1}, z: null}
  - op: apply
    manager: b
    input:
      apiVersion: rules.example.com/v1
      kind: Loose
      metadata: {name: x}
      spec: {l: [{name: b}]}
    expect:
      conflicts: [{field: .spec.l, message: conflict with "a"}]
      message: 'Apply failed with 1 conflict: conflict with "a": .spec.l'
  - op: apply
    manager: a
    input: {apiVersion: rules.example.com/v1, kind: Loose, metadata: {name: x}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Loose
        metadata:
          finalizers: [x.io/b]
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:metadata': {'f:finalizers': {'v:"x.io/b"': {}}}, 'f:spec': {.: {}, 'f:m': {.: {}, 'f:j': {}}}}
            manager: b
            operation: Apply
            time: "2025-01-01T00:00:02Z"
          name: x
          namespace: default
        spec: {m: {j: 2}}
