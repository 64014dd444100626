formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/widgets.example.com.yaml]
scenarios:
- name: chg-crd-set-remove
  about: A set item that the config drops changes the content.
  steps:
  - op: apply
    manager: operator
    force: true
    input: {apiVersion: example.com/v1, kind: Widget, metadata: {name: x}, spec: {tags: [a, b]}}
    expect:
      changed: true
      object:
        apiVersion: example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:tags': {'v:"a"': {}, 'v:"b"': {}}}}
            manager: operator
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {tags: [a, b]}
  - op: apply
    manager: operator
    force: true
    input: {apiVersion: example.com/v1, kind: Widget, metadata: {name: x}, spec: {tags: [a]}}
    expect:
      changed: true
      object:
        apiVersion: example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:tags': {'v:"a"': {}}}}
            manager: operator
            operation: Apply
            time: "2025-01-01T00:00:02Z"
          name: x
          namespace: default
        spec: {tags: [a]}
