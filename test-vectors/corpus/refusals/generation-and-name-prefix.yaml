formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: generation-and-name-prefix
  about: A negative generation is refused. Beside a name, the end of a prefix is overlooked.
  steps:
  - about: A negative generation.
    op: create
    manager: a
    input:
      apiVersion: v1
      kind: ConfigMap
      metadata: {name: odd-metadata, generation: -1}
    expect:
      error:
        code: 422
        message: 'ConfigMap "odd-metadata" is invalid: metadata.generation: Invalid value: -1: must be greater than or equal to 0'
        causes: [{field: metadata.generation, reason: FieldValueInvalid}]
  - about: A capital that is seen.
    op: create
    manager: a
    input:
      apiVersion: v1
      kind: ConfigMap
      metadata: {name: odd-metadata, generateName: Ab-}
    expect:
      error:
        code: 422
        message: 'ConfigMap "odd-metadata" is invalid: metadata.generateName: Invalid value: "Ab-": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, ''-'' or ''.'', and must start and end with an alphanumeric character (e.g. ''example.com'', regex used for validation is ''[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*'')'
        causes: [{field: metadata.generateName, reason: FieldValueInvalid}]
  - about: A capital that is not.
    op: create
    manager: a
    input:
      apiVersion: v1
      kind: ConfigMap
      metadata: {name: odd-metadata, generateName: A-}
    expect:
      warnings: []
      changed: true
      object:
        kind: ConfigMap
        apiVersion: v1
        metadata:
          name: odd-metadata
          generateName: A-
          namespace: default
          managedFields:
          - manager: a
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:03Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:metadata': {'f:generateName': {}}}
