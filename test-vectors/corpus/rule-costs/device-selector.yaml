formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: device-selector
  about: A device selector may cost 1,000,000.
  steps:
  - about: Four loops over 32 domains.
    op: apply
    manager: a
    dryRun: true
    input:
      apiVersion: resource.k8s.io/v1
      kind: DeviceClass
      metadata: {name: costly}
      spec:
        selectors:
        - cel:
            expression: device.attributes.all(a, device.attributes.all(b, device.attributes.all(c, device.attributes.all(d, true))))
    expect:
      error:
        code: 422
        message: 'DeviceClass.resource.k8s.io "costly" is invalid: spec.selectors[0].cel.expression: Forbidden: too complex, exceeds cost limit'
        causes: [{field: 'spec.selectors[0].cel.expression', reason: FieldValueForbidden}]
  - about: Three fit.
    op: apply
    manager: a
    dryRun: true
    input:
      apiVersion: resource.k8s.io/v1
      kind: DeviceClass
      metadata: {name: costly}
      spec:
        selectors:
        - cel:
            expression: device.attributes.all(a, device.attributes.all(b, device.attributes.all(c, true)))
    expect:
      warnings: []
      object:
        kind: DeviceClass
        apiVersion: resource.k8s.io/v1
        metadata:
          name: costly
          managedFields:
          - manager: a
            operation: Apply
            apiVersion: resource.k8s.io/v1
            time: "2025-01-01T00:00:02Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:selectors': {}}}
        spec:
          selectors:
          - cel: {expression: 'device.attributes.all(a, device.attributes.all(b, device.attributes.all(c, true)))'}
