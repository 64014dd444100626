formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/widgets.example.com.yaml]
scenarios:
- name: crd-defaulted-key
  about: An item that leaves out a defaulted key finds itself.
  steps:
  - op: apply
    manager: operator
    force: true
    input:
      apiVersion: example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {listeners: [{port: 80}]}
    expect:
      changed: true
      object:
        apiVersion: example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:listeners': {'k:{"port":80,"proto":"TCP"}': {.: {}, 'f:port': {}}}}}
            manager: operator
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {listeners: [{port: 80, proto: TCP}]}
  - op: apply
    manager: operator
    force: true
    input:
      apiVersion: example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {listeners: [{port: 80}]}
    expect:
      changed: false
      object:
        apiVersion: example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:listeners': {'k:{"port":80,"proto":"TCP"}': {.: {}, 'f:port': {}}}}}
            manager: operator
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {listeners: [{port: 80, proto: TCP}]}
