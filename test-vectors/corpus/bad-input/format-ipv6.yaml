formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/checks.checks.example.com.yaml]
scenarios:
- name: format-ipv6
  about: What the format ipv6 takes.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: checks.example.com/v1, kind: Check, metadata: {name: x}, spec: {ipv6: '::1'}}
    expect:
      changed: true
      object:
        apiVersion: checks.example.com/v1
        kind: Check
        metadata:
          managedFields:
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:ipv6': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {ipv6: '::1'}
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Check
      metadata: {name: x}
      spec: {ipv6: '2001:db8::8:1'}
    expect:
      changed: true
      object:
        apiVersion: checks.example.com/v1
        kind: Check
        metadata:
          managedFields:
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:ipv6': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:02Z"
          name: x
          namespace: default
        spec: {ipv6: '2001:db8::8:1'}
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Check
      metadata: {name: x}
      spec: {ipv6: "1:2:3:4:5:6:7:8"}
    expect:
      changed: true
      object:
        apiVersion: checks.example.com/v1
        kind: Check
        metadata:
          managedFields:
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:ipv6': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:03Z"
          name: x
          namespace: default
        spec: {ipv6: "1:2:3:4:5:6:7:8"}
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Check
      metadata: {name: x}
      spec: {ipv6: '::ffff:1.2.3.4'}
    expect:
      changed: true
      object:
        apiVersion: checks.example.com/v1
        kind: Check
        metadata:
          managedFields:
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:ipv6': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:04Z"
          name: x
          namespace: default
        spec: {ipv6: '::ffff:1.2.3.4'}
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Check
      metadata: {name: x}
      spec: {ipv6: 10.0.0.1}
    expect:
      error:
        code: 422
        message: 'Check.checks.example.com "x" is invalid: spec.ipv6: Invalid value: "10.0.0.1": spec.ipv6 in body must be of type ipv6: "10.0.0.1"'
        causes: [{field: spec.ipv6, reason: FieldValueTypeInvalid}]
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Check
      metadata: {name: x}
      spec: {ipv6: "1::2::3"}
    expect:
      error:
        code: 422
        message: 'Check.checks.example.com "x" is invalid: spec.ipv6: Invalid value: "1::2::3": spec.ipv6 in body must be of type ipv6: "1::2::3"'
        causes: [{field: spec.ipv6, reason: FieldValueTypeInvalid}]
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Check
      metadata: {name: x}
      spec: {ipv6: "1:2:3"}
    expect:
      error:
        code: 422
        message: 'Check.checks.example.com "x" is invalid: spec.ipv6: Invalid value: "1:2:3": spec.ipv6 in body must be of type ipv6: "1:2:3"'
        causes: [{field: spec.ipv6, reason: FieldValueTypeInvalid}]
  - op: apply
    manager: a
    input: {apiVersion: checks.example.com/v1, kind: Check, metadata: {name: x}, spec: {ipv6: 'g::1'}}
    expect:
      error:
        code: 422
        message: 'Check.checks.example.com "x" is invalid: spec.ipv6: Invalid value: "g::1": spec.ipv6 in body must be of type ipv6: "g::1"'
        causes: [{field: spec.ipv6, reason: FieldValueTypeInvalid}]
