formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/widgets.rules.example.com.yaml]
scenarios:
- name: item-order-anchors
  about: Live-only items come before config-only items that precede the same shared item; once the config reorders, all remaining live-only items go first.
  steps:
  - op: apply
    manager: a
    input:
      apiVersion: rules.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {tags: [p, x, q, "y", r, z]}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1:
              f:spec: {'f:tags': {'v:"p"': {}, 'v:"q"': {}, 'v:"r"': {}, 'v:"x"': {}, 'v:"y"': {}, 'v:"z"': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {tags: [p, x, q, "y", r, z]}
  - op: apply
    manager: b
    input:
      apiVersion: rules.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {tags: [m, q, "n"]}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1:
              f:spec: {'f:tags': {'v:"p"': {}, 'v:"q"': {}, 'v:"r"': {}, 'v:"x"': {}, 'v:"y"': {}, 'v:"z"': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:tags': {'v:"m"': {}, 'v:"n"': {}, 'v:"q"': {}}}}
            manager: b
            operation: Apply
            time: "2025-01-01T00:00:02Z"
          name: x
          namespace: default
        spec: {tags: [p, x, m, q, "y", r, z, "n"]}
  - op: apply
    manager: c
    input:
      apiVersion: rules.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {tags: ["y", k, p, r]}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1:
              f:spec: {'f:tags': {'v:"p"': {}, 'v:"q"': {}, 'v:"r"': {}, 'v:"x"': {}, 'v:"y"': {}, 'v:"z"': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:tags': {'v:"m"': {}, 'v:"n"': {}, 'v:"q"': {}}}}
            manager: b
            operation: Apply
            time: "2025-01-01T00:00:02Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:tags': {'v:"k"': {}, 'v:"p"': {}, 'v:"r"': {}, 'v:"y"': {}}}}
            manager: c
            operation: Apply
            time: "2025-01-01T00:00:03Z"
          name: x
          namespace: default
        spec: {tags: [x, m, q, "y", z, "n", k, p, r]}
