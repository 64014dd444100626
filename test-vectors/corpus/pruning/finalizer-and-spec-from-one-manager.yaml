formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/pipelines.reports.example.com.yaml]
scenarios:
- name: finalizer-and-spec-from-one-manager
  about: One manager applies a finalizer and a spec in separate requests, and each request undoes the other.
  steps:
  - op: create
    manager: user
    input:
      apiVersion: reports.example.com/v1
      kind: Pipeline
      metadata: {name: sample}
      spec: {image: a, stages: [build]}
    expect:
      changed: true
      object:
        apiVersion: reports.example.com/v1
        kind: Pipeline
        metadata:
          managedFields:
          - apiVersion: reports.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {.: {}, 'f:image': {}, 'f:stages': {}}}
            manager: user
            operation: Update
            time: "2025-01-01T00:00:01Z"
          name: sample
          namespace: default
        spec: {image: a, stages: [build]}
  - op: apply
    manager: operator
    input:
      apiVersion: reports.example.com/v1
      kind: Pipeline
      metadata: {name: sample, finalizers: [example.com/cleanup]}
    expect:
      changed: true
      object:
        apiVersion: reports.example.com/v1
        kind: Pipeline
        metadata:
          finalizers: [example.com/cleanup]
          managedFields:
          - apiVersion: reports.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:metadata': {'f:finalizers': {'v:"example.com/cleanup"': {}}}}
            manager: operator
            operation: Apply
            time: "2025-01-01T00:00:02Z"
          - apiVersion: reports.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {.: {}, 'f:image': {}, 'f:stages': {}}}
            manager: user
            operation: Update
            time: "2025-01-01T00:00:01Z"
          name: sample
          namespace: default
        spec: {image: a, stages: [build]}
  - op: apply
    manager: operator
    force: true
    input:
      apiVersion: reports.example.com/v1
      kind: Pipeline
      metadata: {name: sample}
      spec: {image: b}
    expect:
      changed: true
      object:
        apiVersion: reports.example.com/v1
        kind: Pipeline
        metadata:
          managedFields:
          - apiVersion: reports.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:image': {}}}
            manager: operator
            operation: Apply
            time: "2025-01-01T00:00:03Z"
          - apiVersion: reports.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {.: {}, 'f:stages': {}}}
            manager: user
            operation: Update
            time: "2025-01-01T00:00:01Z"
          name: sample
          namespace: default
        spec: {image: b, stages: [build]}
  - op: apply
    manager: operator
    force: true
    input:
      apiVersion: reports.example.com/v1
      kind: Pipeline
      metadata: {name: sample, finalizers: [example.com/cleanup]}
      spec: {stages: []}
    expect:
      changed: true
      object:
        apiVersion: reports.example.com/v1
        kind: Pipeline
        metadata:
          finalizers: [example.com/cleanup]
          managedFields:
          - apiVersion: reports.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:metadata': {'f:finalizers': {'v:"example.com/cleanup"': {}}}, 'f:spec': {'f:stages': {}}}
            manager: operator
            operation: Apply
            time: "2025-01-01T00:00:04Z"
          - apiVersion: reports.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {}}
            manager: user
            operation: Update
            time: "2025-01-01T00:00:01Z"
          name: sample
          namespace: default
        spec: {stages: []}
  - op: apply
    manager: operator
    input:
      apiVersion: reports.example.com/v1
      kind: Pipeline
      metadata: {name: sample, finalizers: [example.com/cleanup]}
    expect:
      error:
        code: 422
        message: 'Pipeline.reports.example.com "sample" is invalid: spec: Invalid value: "null": spec in body must be of type object: "null"'
        causes: [{field: spec, reason: FieldValueTypeInvalid}]
