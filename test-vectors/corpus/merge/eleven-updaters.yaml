formatVersion: 1
crds:
- ../crds/boards.merge.example.com.yaml
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: eleven-updaters
  level: merge
  about: Past ten Update entries, the oldest are merged into ancient-changes.
  steps:
  - op: create
    manager: u0
    input: {apiVersion: merge.example.com/v1, kind: Board, metadata: {name: b}, spec: {notes: {k0: x}}}
    expect:
      warnings: []
      changed: true
      object:
        apiVersion: merge.example.com/v1
        kind: Board
        metadata:
          managedFields:
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {.: {}, 'f:notes': {.: {}, 'f:k0': {}}}}
            manager: u0
            operation: Update
            time: "2025-01-01T00:00:01Z"
          name: b
          namespace: default
        spec: {notes: {k0: x}}
  - op: merge-patch
    manager: u1
    input: {spec: {notes: {k1: x}}}
    expect:
      warnings: []
      changed: true
      object:
        apiVersion: merge.example.com/v1
        kind: Board
        metadata:
          managedFields:
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {.: {}, 'f:notes': {.: {}, 'f:k0': {}}}}
            manager: u0
            operation: Update
            time: "2025-01-01T00:00:01Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:notes': {'f:k1': {}}}}
            manager: u1
            operation: Update
            time: "2025-01-01T00:00:02Z"
          name: b
          namespace: default
        spec: {notes: {k0: x, k1: x}}
  - op: merge-patch
    manager: u2
    input: {spec: {notes: {k2: x}}}
    expect:
      warnings: []
      changed: true
      object:
        apiVersion: merge.example.com/v1
        kind: Board
        metadata:
          managedFields:
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {.: {}, 'f:notes': {.: {}, 'f:k0': {}}}}
            manager: u0
            operation: Update
            time: "2025-01-01T00:00:01Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:notes': {'f:k1': {}}}}
            manager: u1
            operation: Update
            time: "2025-01-01T00:00:02Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:notes': {'f:k2': {}}}}
            manager: u2
            operation: Update
            time: "2025-01-01T00:00:03Z"
          name: b
          namespace: default
        spec: {notes: {k0: x, k1: x, k2: x}}
  - op: merge-patch
    manager: u3
    input: {spec: {notes: {k3: x}}}
    expect:
      warnings: []
      changed: true
      object:
        apiVersion: merge.example.com/v1
        kind: Board
        metadata:
          managedFields:
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {.: {}, 'f:notes': {.: {}, 'f:k0': {}}}}
            manager: u0
            operation: Update
            time: "2025-01-01T00:00:01Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:notes': {'f:k1': {}}}}
            manager: u1
            operation: Update
            time: "2025-01-01T00:00:02Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:notes': {'f:k2': {}}}}
            manager: u2
            operation: Update
            time: "2025-01-01T00:00:03Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:notes': {'f:k3': {}}}}
            manager: u3
            operation: Update
            time: "2025-01-01T00:00:04Z"
          name: b
          namespace: default
        spec: {notes: {k0: x, k1: x, k2: x, k3: x}}
  - op: merge-patch
    manager: u4
    input: {spec: {notes: {k4: x}}}
    expect:
      warnings: []
      changed: true
      object:
        apiVersion: merge.example.com/v1
        kind: Board
        metadata:
          managedFields:
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {.: {}, 'f:notes': {.: {}, 'f:k0': {}}}}
            manager: u0
            operation: Update
            time: "2025-01-01T00:00:01Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:notes': {'f:k1': {}}}}
            manager: u1
            operation: Update
            time: "2025-01-01T00:00:02Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:notes': {'f:k2': {}}}}
            manager: u2
            operation: Update
            time: "2025-01-01T00:00:03Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:notes': {'f:k3': {}}}}
            manager: u3
            operation: Update
            time: "2025-01-01T00:00:04Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:notes': {'f:k4': {}}}}
            manager: u4
            operation: Update
            time: "2025-01-01T00:00:05Z"
          name: b
          namespace: default
        spec: {notes: {k0: x, k1: x, k2: x, k3: x, k4: x}}
  - op: merge-patch
    manager: u5
    input: {spec: {notes: {k5: x}}}
    expect:
      warnings: []
      changed: true
      object:
        apiVersion: merge.example.com/v1
        kind: Board
        metadata:
          managedFields:
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {.: {}, 'f:notes': {.: {}, 'f:k0': {}}}}
            manager: u0
            operation: Update
            time: "2025-01-01T00:00:01Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:notes': {'f:k1': {}}}}
            manager: u1
            operation: Update
            time: "2025-01-01T00:00:02Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:notes': {'f:k2': {}}}}
            manager: u2
            operation: Update
            time: "2025-01-01T00:00:03Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:notes': {'f:k3': {}}}}
            manager: u3
            operation: Update
            time: "2025-01-01T00:00:04Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:notes': {'f:k4': {}}}}
            manager: u4
            operation: Update
            time: "2025-01-01T00:00:05Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:notes': {'f:k5': {}}}}
            manager: u5
            operation: Update
            time: "2025-01-01T00:00:06Z"
          name: b
          namespace: default
        spec: {notes: {k0: x, k1: x, k2: x, k3: x, k4: x, k5: x}}
  - op: merge-patch
    manager: u6
    input: {spec: {notes: {k6: x}}}
    expect:
      warnings: []
      changed: true
      object:
        apiVersion: merge.example.com/v1
        kind: Board
        metadata:
          managedFields:
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {.: {}, 'f:notes': {.: {}, 'f:k0': {}}}}
            manager: u0
            operation: Update
            time: "2025-01-01T00:00:01Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:notes': {'f:k1': {}}}}
            manager: u1
            operation: Update
            time: "2025-01-01T00:00:02Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:notes': {'f:k2': {}}}}
            manager: u2
            operation: Update
            time: "2025-01-01T00:00:03Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:notes': {'f:k3': {}}}}
            manager: u3
            operation: Update
            time: "2025-01-01T00:00:04Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:notes': {'f:k4': {}}}}
            manager: u4
            operation: Update
            time: "2025-01-01T00:00:05Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:notes': {'f:k5': {}}}}
            manager: u5
            operation: Update
            time: "2025-01-01T00:00:06Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:notes': {'f:k6': {}}}}
            manager: u6
            operation: Update
            time: "2025-01-01T00:00:07Z"
          name: b
          namespace: default
        spec: {notes: {k0: x, k1: x, k2: x, k3: x, k4: x, k5: x, k6: x}}
  - op: merge-patch
    manager: u7
    input: {spec: {notes: {k7: x}}}
    expect:
      warnings: []
      changed: true
      object:
        apiVersion: merge.example.com/v1
        kind: Board
        metadata:
          managedFields:
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {.: {}, 'f:notes': {.: {}, 'f:k0': {}}}}
            manager: u0
            operation: Update
            time: "2025-01-01T00:00:01Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:notes': {'f:k1': {}}}}
            manager: u1
            operation: Update
            time: "2025-01-01T00:00:02Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:notes': {'f:k2': {}}}}
            manager: u2
            operation: Update
            time: "2025-01-01T00:00:03Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:notes': {'f:k3': {}}}}
            manager: u3
            operation: Update
            time: "2025-01-01T00:00:04Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:notes': {'f:k4': {}}}}
            manager: u4
            operation: Update
            time: "2025-01-01T00:00:05Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:notes': {'f:k5': {}}}}
            manager: u5
            operation: Update
            time: "2025-01-01T00:00:06Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:notes': {'f:k6': {}}}}
            manager: u6
            operation: Update
            time: "2025-01-01T00:00:07Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:notes': {'f:k7': {}}}}
            manager: u7
            operation: Update
            time: "2025-01-01T00:00:08Z"
          name: b
          namespace: default
        spec: {notes: {k0: x, k1: x, k2: x, k3: x, k4: x, k5: x, k6: x, k7: x}}
  - op: merge-patch
    manager: u8
    input: {spec: {notes: {k8: x}}}
    expect:
      warnings: []
      changed: true
      object:
        apiVersion: merge.example.com/v1
        kind: Board
        metadata:
          managedFields:
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {.: {}, 'f:notes': {.: {}, 'f:k0': {}}}}
            manager: u0
            operation: Update
            time: "2025-01-01T00:00:01Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:notes': {'f:k1': {}}}}
            manager: u1
            operation: Update
            time: "2025-01-01T00:00:02Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:notes': {'f:k2': {}}}}
            manager: u2
            operation: Update
            time: "2025-01-01T00:00:03Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:notes': {'f:k3': {}}}}
            manager: u3
            operation: Update
            time: "2025-01-01T00:00:04Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:notes': {'f:k4': {}}}}
            manager: u4
            operation: Update
            time: "2025-01-01T00:00:05Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:notes': {'f:k5': {}}}}
            manager: u5
            operation: Update
            time: "2025-01-01T00:00:06Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:notes': {'f:k6': {}}}}
            manager: u6
            operation: Update
            time: "2025-01-01T00:00:07Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:notes': {'f:k7': {}}}}
            manager: u7
            operation: Update
            time: "2025-01-01T00:00:08Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:notes': {'f:k8': {}}}}
            manager: u8
            operation: Update
            time: "2025-01-01T00:00:09Z"
          name: b
          namespace: default
        spec: {notes: {k0: x, k1: x, k2: x, k3: x, k4: x, k5: x, k6: x, k7: x, k8: x}}
  - op: merge-patch
    manager: u9
    input: {spec: {notes: {k9: x}}}
    expect:
      warnings: []
      changed: true
      object:
        apiVersion: merge.example.com/v1
        kind: Board
        metadata:
          managedFields:
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {.: {}, 'f:notes': {.: {}, 'f:k0': {}}}}
            manager: u0
            operation: Update
            time: "2025-01-01T00:00:01Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:notes': {'f:k1': {}}}}
            manager: u1
            operation: Update
            time: "2025-01-01T00:00:02Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:notes': {'f:k2': {}}}}
            manager: u2
            operation: Update
            time: "2025-01-01T00:00:03Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:notes': {'f:k3': {}}}}
            manager: u3
            operation: Update
            time: "2025-01-01T00:00:04Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:notes': {'f:k4': {}}}}
            manager: u4
            operation: Update
            time: "2025-01-01T00:00:05Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:notes': {'f:k5': {}}}}
            manager: u5
            operation: Update
            time: "2025-01-01T00:00:06Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:notes': {'f:k6': {}}}}
            manager: u6
            operation: Update
            time: "2025-01-01T00:00:07Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:notes': {'f:k7': {}}}}
            manager: u7
            operation: Update
            time: "2025-01-01T00:00:08Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:notes': {'f:k8': {}}}}
            manager: u8
            operation: Update
            time: "2025-01-01T00:00:09Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:notes': {'f:k9': {}}}}
            manager: u9
            operation: Update
            time: "2025-01-01T00:00:10Z"
          name: b
          namespace: default
        spec:
          notes: {k0: x, k1: x, k2: x, k3: x, k4: x, k5: x, k6: x, k7: x, k8: x, k9: x}
  - op: merge-patch
    manager: u10
    input: {spec: {notes: {k10: x}}}
    expect:
      warnings: []
      changed: true
      object:
        apiVersion: merge.example.com/v1
        kind: Board
        metadata:
          managedFields:
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {.: {}, 'f:notes': {.: {}, 'f:k0': {}, 'f:k1': {}}}}
            manager: ancient-changes
            operation: Update
            time: "2025-01-01T00:00:02Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:notes': {'f:k2': {}}}}
            manager: u2
            operation: Update
            time: "2025-01-01T00:00:03Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:notes': {'f:k3': {}}}}
            manager: u3
            operation: Update
            time: "2025-01-01T00:00:04Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:notes': {'f:k4': {}}}}
            manager: u4
            operation: Update
            time: "2025-01-01T00:00:05Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:notes': {'f:k5': {}}}}
            manager: u5
            operation: Update
            time: "2025-01-01T00:00:06Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:notes': {'f:k6': {}}}}
            manager: u6
            operation: Update
            time: "2025-01-01T00:00:07Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:notes': {'f:k7': {}}}}
            manager: u7
            operation: Update
            time: "2025-01-01T00:00:08Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:notes': {'f:k8': {}}}}
            manager: u8
            operation: Update
            time: "2025-01-01T00:00:09Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:notes': {'f:k9': {}}}}
            manager: u9
            operation: Update
            time: "2025-01-01T00:00:10Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:notes': {'f:k10': {}}}}
            manager: u10
            operation: Update
            time: "2025-01-01T00:00:11Z"
          name: b
          namespace: default
        spec:
          notes:
            k0: x
            k1: x
            k10: x
            k2: x
            k3: x
            k4: x
            k5: x
            k6: x
            k7: x
            k8: x
            k9: x
  - op: merge-patch
    manager: u11
    input: {spec: {notes: {k11: x}}}
    expect:
      warnings: []
      changed: true
      object:
        apiVersion: merge.example.com/v1
        kind: Board
        metadata:
          managedFields:
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {.: {}, 'f:notes': {.: {}, 'f:k0': {}, 'f:k1': {}, 'f:k2': {}}}}
            manager: ancient-changes
            operation: Update
            time: "2025-01-01T00:00:03Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:notes': {'f:k3': {}}}}
            manager: u3
            operation: Update
            time: "2025-01-01T00:00:04Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:notes': {'f:k4': {}}}}
            manager: u4
            operation: Update
            time: "2025-01-01T00:00:05Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:notes': {'f:k5': {}}}}
            manager: u5
            operation: Update
            time: "2025-01-01T00:00:06Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:notes': {'f:k6': {}}}}
            manager: u6
            operation: Update
            time: "2025-01-01T00:00:07Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:notes': {'f:k7': {}}}}
            manager: u7
            operation: Update
            time: "2025-01-01T00:00:08Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:notes': {'f:k8': {}}}}
            manager: u8
            operation: Update
            time: "2025-01-01T00:00:09Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:notes': {'f:k9': {}}}}
            manager: u9
            operation: Update
            time: "2025-01-01T00:00:10Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:notes': {'f:k10': {}}}}
            manager: u10
            operation: Update
            time: "2025-01-01T00:00:11Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:notes': {'f:k11': {}}}}
            manager: u11
            operation: Update
            time: "2025-01-01T00:00:12Z"
          name: b
          namespace: default
        spec:
          notes:
            k0: x
            k1: x
            k10: x
            k11: x
            k2: x
            k3: x
            k4: x
            k5: x
            k6: x
            k7: x
            k8: x
            k9: x
