formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/twins.rules.example.com.yaml]
scenarios:
- name: versions-status-leak
  about: 'status is ignored only for entries of the request''s version: through another version it conflicts, and an update strips its owner.'
  steps:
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
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {a: "1"}
  - op: apply
    manager: s
    subresource: status
    input: {apiVersion: rules.example.com/v1, kind: Twin, metadata: {name: x}, status: {phase: x}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Twin
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:status': {'f:phase': {}}}
            manager: s
            operation: Apply
            subresource: status
            time: "2025-01-01T00:00:02Z"
          name: x
          namespace: default
        spec: {a: "1"}
        status: {phase: x}
  - op: apply
    manager: a
    input:
      apiVersion: rules.example.com/v1
      kind: Twin
      metadata: {name: x}
      spec: {a: "1"}
      status: {phase: "y"}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Twin
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:status': {'f:phase': {}}}
            manager: s
            operation: Apply
            subresource: status
            time: "2025-01-01T00:00:02Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:03Z"
          name: x
          namespace: default
        spec: {a: "1"}
        status: {phase: x}
  - op: apply
    manager: a
    input:
      apiVersion: rules.example.com/v2
      kind: Twin
      metadata: {name: x}
      spec: {a: "1"}
      status: {phase: "y"}
    expect:
      conflicts: [{field: .status.phase, message: conflict with "s" with subresource "status"}]
      message: 'Apply failed with 1 conflict: conflict with "s" with subresource "status": .status.phase'
  - op: update
    manager: u
    input: {apiVersion: rules.example.com/v2, kind: Twin, metadata: {name: x}, spec: {a: "1"}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v2
        kind: Twin
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:03Z"
          name: x
          namespace: default
        spec: {a: "1"}
        status: {phase: x}
