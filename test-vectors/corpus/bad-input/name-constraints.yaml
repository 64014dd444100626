formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/nameds.checks.example.com.yaml]
scenarios:
- name: name-constraints
  about: A CRD may restrict the name.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: checks.example.com/v1, kind: Named, metadata: {name: toolong}, spec: {}}
    expect:
      error:
        code: 422
        message: 'Named.checks.example.com "toolong" is invalid: metadata.name: Too long: may not be more than 3 bytes'
        causes: [{field: metadata.name, reason: FieldValueTooLong}]
