formatVersion: 1
crds:
- ../crds/boards.merge.example.com.yaml
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: two-keys-and-a-default
  level: merge
  about: A key that an item lacks has its default in the path, and is not owned.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: merge.example.com/v1, kind: Board, metadata: {name: b}, spec: {ports: [{port: 80, label: x}]}}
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
            fieldsV1: {'f:spec': {'f:ports': {'k:{"port":80,"protocol":"TCP"}': {.: {}, 'f:label': {}, 'f:port': {}}}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: b
          namespace: default
        spec: {ports: [{label: x, port: 80, protocol: TCP}]}
  - op: apply
    manager: b
    input: {apiVersion: merge.example.com/v1, kind: Board, metadata: {name: b}, spec: {ports: [{port: 80, protocol: UDP}]}}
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
            fieldsV1: {'f:spec': {'f:ports': {'k:{"port":80,"protocol":"TCP"}': {.: {}, 'f:label': {}, 'f:port': {}}}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:ports': {'k:{"port":80,"protocol":"UDP"}': {.: {}, 'f:port': {}, 'f:protocol': {}}}}}
            manager: b
            operation: Apply
            time: "2025-01-01T00:00:02Z"
          name: b
          namespace: default
        spec: {ports: [{label: x, port: 80, protocol: TCP}, {port: 80, protocol: UDP}]}
  - op: apply
    manager: c
    input: {apiVersion: merge.example.com/v1, kind: Board, metadata: {name: b}, spec: {ports: [{port: 80, protocol: TCP, label: z}]}}
    expect:
      conflicts: [{field: '.spec.ports[port=80,protocol="TCP"].label', message: conflict with "a"}]
      message: 'Apply failed with 1 conflict: conflict with "a": .spec.ports[port=80,protocol="TCP"].label'
