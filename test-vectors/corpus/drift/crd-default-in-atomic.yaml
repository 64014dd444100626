formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/widgets.example.com.yaml]
scenarios:
- name: crd-default-in-atomic
  about: A schema default inside an atomic list changes no content.
  steps:
  - op: apply
    manager: operator
    force: true
    input:
      apiVersion: example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {rules: [{path: /}]}
    expect:
      changed: true
      object:
        apiVersion: example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:rules': {}}}
            manager: operator
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {rules: [{path: /, weight: 1}]}
  - op: apply
    manager: operator
    force: true
    input:
      apiVersion: example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {rules: [{path: /}]}
    expect:
      changed: false
      object:
        apiVersion: example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:rules': {}}}
            manager: operator
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {rules: [{path: /, weight: 1}]}
