formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/widgets.rules.example.com.yaml]
scenarios:
- name: embedded-resource-metadata
  about: An embedded resource has typed metadata (finalizers is a set), and its apiVersion, kind and name are owned like any field.
  steps:
  - op: apply
    manager: a
    input:
      apiVersion: rules.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec:
        child: {apiVersion: v1, kind: Thing, metadata: {name: t, finalizers: [x.io/a]}, body: {k: [1]}}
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
              f:spec:
                f:child:
                  f:apiVersion: {}
                  f:body: {.: {}, 'f:k': {}}
                  f:kind: {}
                  f:metadata: {'f:finalizers': {'v:"x.io/a"': {}}, 'f:name': {}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec:
          child: {apiVersion: v1, body: {k: [1]}, kind: Thing, metadata: {finalizers: [x.io/a], name: t}}
  - op: apply
    manager: b
    input:
      apiVersion: rules.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {child: {metadata: {finalizers: [x.io/b], labels: {}}}}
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
              f:spec:
                f:child:
                  f:apiVersion: {}
                  f:body: {.: {}, 'f:k': {}}
                  f:kind: {}
                  f:metadata: {'f:finalizers': {'v:"x.io/a"': {}}, 'f:name': {}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:child': {'f:metadata': {'f:finalizers': {'v:"x.io/b"': {}}, 'f:labels': {}}}}}
            manager: b
            operation: Apply
            time: "2025-01-01T00:00:02Z"
          name: x
          namespace: default
        spec:
          child:
            apiVersion: v1
            body: {k: [1]}
            kind: Thing
            metadata: {finalizers: [x.io/a, x.io/b], name: t}
  - op: apply
    manager: b
    input:
      apiVersion: rules.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {child: {metadata: {nope: "1"}}}
    expect:
      error:
        code: 500
        message: 'failed to create typed patch object (/x; rules.example.com/v1, Kind=Widget): .spec.child.metadata.nope: field not declared in schema'
