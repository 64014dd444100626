formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/checks.checks.example.com.yaml]
scenarios:
- name: embedded-resource-checks
  about: An embedded resource needs apiVersion and kind, and valid metadata if it has any.
  steps:
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Check
      metadata: {name: x}
      spec: {child: {kind: K}}
    expect:
      error:
        code: 422
        message: 'Check.checks.example.com "x" is invalid: spec.child.apiVersion: Required value'
        causes: [{field: spec.child.apiVersion, reason: FieldValueRequired}]
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Check
      metadata: {name: x}
      spec: {child: {apiVersion: v1}}
    expect:
      error:
        code: 422
        message: 'Check.checks.example.com "x" is invalid: spec.child.kind: Required value'
        causes: [{field: spec.child.kind, reason: FieldValueRequired}]
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Check
      metadata: {name: x}
      spec: {child: {apiVersion: v1, kind: K}}
    expect:
      changed: true
      object:
        apiVersion: checks.example.com/v1
        kind: Check
        metadata:
          managedFields:
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:child': {'f:apiVersion': {}, 'f:kind': {}}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:03Z"
          name: x
          namespace: default
        spec: {child: {apiVersion: v1, kind: K}}
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Check
      metadata: {name: x}
      spec: {child: {apiVersion: v1, kind: K, metadata: {}}}
    expect:
      changed: true
      object:
        apiVersion: checks.example.com/v1
        kind: Check
        metadata:
          managedFields:
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:child': {'f:apiVersion': {}, 'f:kind': {}, 'f:metadata': {}}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:04Z"
          name: x
          namespace: default
        spec: {child: {apiVersion: v1, kind: K, metadata: {}}}
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Check
      metadata: {name: x}
      spec: {child: {apiVersion: v1, kind: K, metadata: {name: Not_Dns, creationTimestamp: null}}}
    expect:
      changed: true
      object:
        apiVersion: checks.example.com/v1
        kind: Check
        metadata:
          managedFields:
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1:
              f:spec: {'f:child': {'f:apiVersion': {}, 'f:kind': {}, 'f:metadata': {'f:creationTimestamp': {}, 'f:name': {}}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:05Z"
          name: x
          namespace: default
        spec: {child: {apiVersion: v1, kind: K, metadata: {name: Not_Dns}}}
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Check
      metadata: {name: x}
      spec: {child: {apiVersion: v1, kind: K, metadata: {name: a/b}}}
    expect:
      error:
        code: 422
        message: 'Check.checks.example.com "x" is invalid: spec.child.metadata.name: Invalid value: "a/b": may not contain ''/'''
        causes: [{field: spec.child.metadata.name, reason: FieldValueInvalid}]
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Check
      metadata: {name: x}
      spec: {child: {apiVersion: v1, kind: K, metadata: {labels: {a b: c}}}}
    expect:
      error:
        code: 422
        message: 'Check.checks.example.com "x" is invalid: spec.child.metadata.labels: Invalid value: "a b": name part must consist of alphanumeric characters, ''-'', ''_'' or ''.'', and must start and end with an alphanumeric character (e.g. ''MyName'',  or ''my.name'',  or ''123-abc'', regex used for validation is ''([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]'')'
        causes: [{field: spec.child.metadata.labels, reason: FieldValueInvalid}]
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Check
      metadata: {name: x}
      spec: {child: {apiVersion: a/b/c, kind: K}}
    expect:
      error:
        code: 422
        message: 'Check.checks.example.com "x" is invalid: spec.child.apiVersion: Invalid value: "a/b/c": unexpected GroupVersion string: a/b/c'
        causes: [{field: spec.child.apiVersion, reason: FieldValueInvalid}]
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Check
      metadata: {name: x}
      spec: {child: {apiVersion: v1, kind: a b}}
    expect:
      error:
        code: 422
        message: 'Check.checks.example.com "x" is invalid: spec.child.kind: Invalid value: "a b": may have mixed case, but should otherwise match: a DNS-1035 label must consist of lower case alphanumeric characters or ''-'', start with an alphabetic character, and end with an alphanumeric character (e.g. ''my-name'',  or ''abc-123'', regex used for validation is ''[a-z]([-a-z0-9]*[a-z0-9])?'')'
        causes: [{field: spec.child.kind, reason: FieldValueInvalid}]
