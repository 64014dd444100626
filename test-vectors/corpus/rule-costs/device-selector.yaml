formatVersion: 1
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
