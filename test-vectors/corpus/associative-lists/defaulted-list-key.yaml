formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/widgets.rules.example.com.yaml]
scenarios:
- name: defaulted-list-key
  about: A missing key field takes its schema default in the path but is not owned; a second manager that spells it out meets the same item.
  steps:
  - op: apply
    manager: a
    input:
      apiVersion: rules.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {ports: [{port: 80, v: "1"}]}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:ports': {'k:{"port":80,"protocol":"TCP"}': {.: {}, 'f:port': {}, 'f:v': {}}}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {ports: [{port: 80, protocol: TCP, v: "1"}]}
  - op: apply
    manager: b
    input:
      apiVersion: rules.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {ports: [{port: 80, protocol: TCP}, {port: 80, protocol: UDP}]}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:ports': {'k:{"port":80,"protocol":"TCP"}': {.: {}, 'f:port': {}, 'f:v': {}}}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:ports:
                  k:{"port":80,"protocol":"TCP"}: {.: {}, 'f:port': {}, 'f:protocol': {}}
                  k:{"port":80,"protocol":"UDP"}: {.: {}, 'f:port': {}, 'f:protocol': {}}
            manager: b
            operation: Apply
            time: "2025-01-01T00:00:02Z"
          name: x
          namespace: default
        spec: {ports: [{port: 80, protocol: TCP, v: "1"}, {port: 80, protocol: UDP}]}
  - op: apply
    manager: a
    input:
      apiVersion: rules.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {ports: [{port: 80}, {port: 80, protocol: TCP}]}
    expect:
      error:
        code: 500
        message: 'failed to create typed patch object (/x; rules.example.com/v1, Kind=Widget): .spec.ports: duplicate entries for key [port=80,protocol="TCP"]'
  - op: apply
    manager: b
    input: {apiVersion: rules.example.com/v1, kind: Widget, metadata: {name: x}, spec: {}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:ports': {'k:{"port":80,"protocol":"TCP"}': {.: {}, 'f:port': {}, 'f:v': {}}}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {}}
            manager: b
            operation: Apply
            time: "2025-01-01T00:00:04Z"
          name: x
          namespace: default
        spec: {ports: [{port: 80, protocol: TCP, v: "1"}]}
