formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/routes.reports.example.com.yaml]
scenarios:
- name: schema-defaults-inside-lists
  about: A custom resource's defaults land inside an atomic list and a keyed list, and the same manifest is applied again.
  steps:
  - op: apply
    manager: gitops
    input:
      apiVersion: reports.example.com/v1
      kind: Route
      metadata: {name: sample}
      spec: {backends: [{name: blue}], listeners: [{name: web}]}
    expect:
      changed: true
      object:
        apiVersion: reports.example.com/v1
        kind: Route
        metadata:
          managedFields:
          - apiVersion: reports.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:backends': {}, 'f:listeners': {'k:{"name":"web"}': {.: {}, 'f:name': {}}}}}
            manager: gitops
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: sample
          namespace: default
        spec: {backends: [{name: blue, weight: 1}], listeners: [{name: web, port: 80}], mode: Strict}
  - op: apply
    manager: gitops
    input:
      apiVersion: reports.example.com/v1
      kind: Route
      metadata: {name: sample}
      spec: {backends: [{name: blue}], listeners: [{name: web}]}
    expect:
      changed: false
      object:
        apiVersion: reports.example.com/v1
        kind: Route
        metadata:
          managedFields:
          - apiVersion: reports.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:backends': {}, 'f:listeners': {'k:{"name":"web"}': {.: {}, 'f:name': {}}}}}
            manager: gitops
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: sample
          namespace: default
        spec: {backends: [{name: blue, weight: 1}], listeners: [{name: web, port: 80}], mode: Strict}
  - op: apply
    manager: preview
    input:
      apiVersion: reports.example.com/v1
      kind: Route
      metadata: {name: sample}
      spec: {backends: [{name: blue}], listeners: [{name: web}]}
    expect:
      conflicts: [{field: .spec.backends, message: conflict with "gitops"}]
      message: 'Apply failed with 1 conflict: conflict with "gitops": .spec.backends'
  - op: apply
    manager: preview
    input:
      apiVersion: reports.example.com/v1
      kind: Route
      metadata: {name: sample}
      spec: {backends: [{name: blue, weight: 1}], listeners: [{name: web, port: 80}]}
    expect:
      changed: true
      object:
        apiVersion: reports.example.com/v1
        kind: Route
        metadata:
          managedFields:
          - apiVersion: reports.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:backends': {}, 'f:listeners': {'k:{"name":"web"}': {.: {}, 'f:name': {}, 'f:port': {}}}}}
            manager: preview
            operation: Apply
          - apiVersion: reports.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:backends': {}, 'f:listeners': {'k:{"name":"web"}': {.: {}, 'f:name': {}}}}}
            manager: gitops
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: sample
          namespace: default
        spec: {backends: [{name: blue, weight: 1}], listeners: [{name: web, port: 80}], mode: Strict}
  - op: apply
    manager: gitops
    input:
      apiVersion: reports.example.com/v1
      kind: Route
      metadata: {name: sample}
      spec: {backends: [{name: blue}], listeners: [{name: web}]}
    expect:
      conflicts: [{field: .spec.backends, message: conflict with "preview"}]
      message: 'Apply failed with 1 conflict: conflict with "preview": .spec.backends'
