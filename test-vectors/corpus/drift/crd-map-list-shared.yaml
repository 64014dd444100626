formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/widgets.example.com.yaml]
scenarios:
- name: crd-map-list-shared
  about: Another manager's item in a keyed list is no drift.
  steps:
  - op: apply
    manager: operator
    force: true
    input:
      apiVersion: example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {backends: [{id: a, url: x}]}
    expect:
      changed: true
      object:
        apiVersion: example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:backends': {'k:{"id":"a"}': {.: {}, 'f:id': {}, 'f:url': {}}}}}
            manager: operator
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {backends: [{id: a, url: x}]}
  - op: apply
    manager: other
    force: true
    input:
      apiVersion: example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {backends: [{id: b, url: z}]}
    expect:
      changed: true
      object:
        apiVersion: example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:backends': {'k:{"id":"a"}': {.: {}, 'f:id': {}, 'f:url': {}}}}}
            manager: operator
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          - apiVersion: example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:backends': {'k:{"id":"b"}': {.: {}, 'f:id': {}, 'f:url': {}}}}}
            manager: other
            operation: Apply
            time: "2025-01-01T00:00:02Z"
          name: x
          namespace: default
        spec: {backends: [{id: a, url: x}, {id: b, url: z}]}
  - op: apply
    manager: operator
    force: true
    input:
      apiVersion: example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {backends: [{id: a, url: x}]}
    expect:
      changed: false
      object:
        apiVersion: example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:backends': {'k:{"id":"a"}': {.: {}, 'f:id': {}, 'f:url': {}}}}}
            manager: operator
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          - apiVersion: example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:backends': {'k:{"id":"b"}': {.: {}, 'f:id': {}, 'f:url': {}}}}}
            manager: other
            operation: Apply
            time: "2025-01-01T00:00:02Z"
          name: x
          namespace: default
        spec: {backends: [{id: a, url: x}, {id: b, url: z}]}
