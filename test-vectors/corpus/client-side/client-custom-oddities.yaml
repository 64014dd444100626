formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/widgets.rules.example.com.yaml]
scenarios:
- name: client-custom-oddities
  about: A null annotation becomes the empty string, a patched integer goes through a double, and an unknown field is refused.
  steps:
  - op: client-apply
    manager: kubectl-client-side-apply
    input:
      apiVersion: rules.example.com/v1
      kind: Widget
      metadata: {name: x, annotations: {k: null}}
      spec: {a: "1"}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Widget
        metadata:
          annotations:
            k: ""
            kubectl.kubernetes.io/last-applied-configuration: |
              {"apiVersion":"rules.example.com/v1","kind":"Widget","metadata":{"annotations":{"k":""},"name":"x","namespace":"default"},"spec":{"a":"1"}}
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1:
              f:metadata: {'f:annotations': {.: {}, 'f:k': {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}
              f:spec: {.: {}, 'f:a': {}}
            manager: kubectl-client-side-apply
            operation: Update
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {a: "1"}
  - op: client-apply
    manager: kubectl-client-side-apply
    input:
      apiVersion: rules.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {"n": 9007199254740993}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Widget
        metadata:
          annotations:
            kubectl.kubernetes.io/last-applied-configuration: |
              {"apiVersion":"rules.example.com/v1","kind":"Widget","metadata":{"annotations":{},"name":"x","namespace":"default"},"spec":{"n":9007199254740993}}
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1:
              f:metadata: {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}
              f:spec: {.: {}, 'f:n': {}}
            manager: kubectl-client-side-apply
            operation: Update
            time: "2025-01-01T00:00:02Z"
          name: x
          namespace: default
        spec: {"n": 9007199254740992}
  - op: client-apply
    manager: kubectl-client-side-apply
    input: {apiVersion: rules.example.com/v1, kind: Widget, metadata: {name: x}, spec: {nope: "1"}}
    expect:
      error:
        code: 400
        message: 'The request is invalid: patch: Invalid value: "{\"apiVersion\":\"rules.example.com/v1\",\"kind\":\"Widget\",\"metadata\":{\"annotations\":{\"kubectl.kubernetes.io/last-applied-configuration\":\"{\\\"apiVersion\\\":\\\"rules.example.com/v1\\\",\\\"kind\\\":\\\"Widget\\\",\\\"metadata\\\":{\\\"annotations\\\":{},\\\"name\\\":\\\"x\\\",\\\"namespace\\\":\\\"default\\\"},\\\"spec\\\":{\\\"nope\\\":\\\"1\\\"}}\\n\"},\"creationTimestamp\":\"2026-12-25T16:41:36Z\",\"generation\":2,\"managedFields\":[{\"apiVersion\":\"rules.example.com/v1\",\"fieldsType\":\"FieldsV1\",\"fieldsV1\":{\"f:metadata\":{\"f:annotations\":{\".\":{},\"f:kubectl.kubernetes.io/last-applied-configuration\":{}}},\"f:spec\":{\".\":{},\"f:n\":{}}},\"manager\":\"kubectl-client-side-apply\",\"operation\":\"Update\",\"time\":\"2026-12-25T16:41:52Z\"}],\"name\":\"x\",\"namespace\":\"default\",\"resourceVersion\":\"7232\",\"uid\":\"b1ae8ecf-335f-4cc6-a02d-ac382bca11b8\"},\"spec\":{\"nope\":\"1\"}}": strict decoding error: unknown field "spec.nope"'
