formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/widgets.rules.example.com.yaml]
scenarios:
- name: client-annotation-bytes
  about: The annotation is the sorted compact manifest with namespace, an annotations map, HTML escapes and a final newline; nulls stay in it but are not created.
  steps:
  - op: client-apply
    manager: kubectl-client-side-apply
    input:
      apiVersion: rules.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {free: {z: null, s: "<é>&\b\f\x01\x7f\L", f: 1.0, e: 1.0e-7, g: 1.0e+21, l: [{p: null}, null]}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Widget
        metadata:
          annotations:
            kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"rules.example.com/v1\",\"kind\":\"Widget\",\"metadata\":{\"annotations\":{},\"name\":\"x\",\"namespace\":\"default\"},\"spec\":{\"free\":{\"e\":1e-7,\"f\":1,\"g\":1e+21,\"l\":[{\"p\":null},null],\"s\":\"\\u003cé\\u003e\\u0026\\b\\f\\u0001\x7f\\u2028\",\"z\":null}}}\n"
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1:
              f:metadata: {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}
              f:spec: {.: {}, 'f:free': {.: {}, 'f:e': {}, 'f:f': {}, 'f:g': {}, 'f:l': {}, 'f:s': {}}}
            manager: kubectl-client-side-apply
            operation: Update
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {free: {e: 1.0e-7, f: 1, g: 1.0e+21, l: [{}, null], s: "<é>&\b\f\x01\x7f\L"}}
  - op: client-apply
    manager: kubectl-client-side-apply
    input:
      apiVersion: rules.example.com/v1
      kind: Widget
      metadata: {name: x, annotations: {kubectl.kubernetes.io/last-applied-configuration: old, k: v}}
      spec: {a: "1"}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Widget
        metadata:
          annotations:
            k: v
            kubectl.kubernetes.io/last-applied-configuration: |
              {"apiVersion":"rules.example.com/v1","kind":"Widget","metadata":{"annotations":{"k":"v"},"name":"x","namespace":"default"},"spec":{"a":"1"}}
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1:
              f:metadata: {'f:annotations': {.: {}, 'f:k': {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}
              f:spec: {.: {}, 'f:a': {}}
            manager: kubectl-client-side-apply
            operation: Update
            time: "2025-01-01T00:00:02Z"
          name: x
          namespace: default
        spec: {a: "1"}
