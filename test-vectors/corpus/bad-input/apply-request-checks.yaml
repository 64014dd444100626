formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/widgets.rules.example.com.yaml]
scenarios:
- name: apply-request-checks
  about: Wrong kind, name or version, or managedFields in the config, is a 400; force on another patch type or an empty manager is a 422; a config may leave out the name of an existing object.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: rules.example.com/v1, kind: Widget, metadata: {name: x}, spec: {a: "1"}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {a: "1"}
  - op: apply
    manager: a
    input: {apiVersion: rules.example.com/v1, kind: Other, metadata: {name: x}, spec: {a: "2"}}
    expect: {error: {code: 400, message: 'invalid object type: rules.example.com/v1, Kind=Other'}}
  - op: apply
    manager: a
    input: {apiVersion: rules.example.com/v1, kind: Widget, metadata: {name: "y"}, spec: {a: "2"}}
    expect: {error: {code: 400, message: the name of the object (y) does not match the name on the URL (x)}}
  - op: apply
    manager: a
    apiVersion: rules.example.com/v1
    input: {apiVersion: rules.example.com/v2, kind: Widget, metadata: {name: x}, spec: {a: "2"}}
    expect: {error: {code: 400, message: 'invalid object type: rules.example.com/v2, Kind=Widget'}}
  - op: apply
    manager: a
    input:
      apiVersion: rules.example.com/v1
      kind: Widget
      metadata: {name: x, managedFields: []}
      spec: {a: "2"}
    expect: {error: {code: 400, message: metadata.managedFields must be nil}}
  - op: merge-patch
    manager: u
    force: true
    input: {spec: {a: "2"}}
    expect:
      error:
        code: 422
        message: 'PatchOptions.meta.k8s.io "" is invalid: force: Forbidden: may not be specified for non-apply patch'
        causes: [{field: force, reason: FieldValueForbidden}]
  - op: apply
    manager: ""
    input: {apiVersion: rules.example.com/v1, kind: Widget, metadata: {name: x}, spec: {a: "2"}}
    expect:
      error:
        code: 422
        message: 'PatchOptions.meta.k8s.io "" is invalid: fieldManager: Required value: is required for apply patch'
        causes: [{field: fieldManager, reason: FieldValueRequired}]
  - op: strategic-patch
    manager: u
    input: {spec: {a: "2"}}
    expect:
      error:
        code: 415
        message: 'the body of the request was in an unknown format - accepted media types include: application/json-patch+json, application/merge-patch+json, application/apply-patch+yaml'
  - op: apply
    manager: a
    input: {apiVersion: rules.example.com/v1, kind: Widget, spec: {a: "2"}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:09Z"
          name: x
          namespace: default
        spec: {a: "2"}
