formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: finalizer-without-domain
  about: A finalizer should have a domain.
  steps:
  - op: apply
    manager: ci
    dryRun: true
    input:
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: web
        finalizers: [example.com/a]
      data: {}
    expect:
      object:
        kind: ConfigMap
        apiVersion: v1
        metadata:
          name: web
          namespace: default
          finalizers: [example.com/a]
          managedFields:
          - manager: ci
            operation: Apply
            apiVersion: v1
            time: '2025-01-01T00:00:01Z'
            fieldsType: FieldsV1
            fieldsV1:
              f:data: {}
              f:metadata:
                f:finalizers:
                  v:"example.com/a": {}
      warnings: []
  - op: apply
    manager: ci
    dryRun: true
    input:
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: web
        finalizers: [example.com]
      data: {}
    expect:
      error:
        code: 422
        message: 'ConfigMap "web" is invalid: metadata.finalizers[0]: Invalid value: "example.com": name is neither a standard finalizer name nor is it
          fully qualified'
        causes:
        - {field: 'metadata.finalizers[0]', reason: FieldValueInvalid}
