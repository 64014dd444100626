formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/checks.checks.example.com.yaml]
scenarios:
- name: bad-name
  about: The name of a custom object is a DNS subdomain.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: checks.example.com/v1, kind: Check, metadata: {name: Not_Dns}}
    expect:
      error:
        code: 422
        message: 'Check.checks.example.com "Not_Dns" is invalid: metadata.name: Invalid value: "Not_Dns": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, ''-'' or ''.'', and must start and end with an alphanumeric character (e.g. ''example.com'', regex used for validation is ''[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*'')'
        causes: [{field: metadata.name, reason: FieldValueInvalid}]
  - op: create
    manager: a
    input: {apiVersion: checks.example.com/v1, kind: Check, metadata: {name: Not_Dns}}
    expect:
      error:
        code: 422
        message: 'Check.checks.example.com "Not_Dns" is invalid: metadata.name: Invalid value: "Not_Dns": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, ''-'' or ''.'', and must start and end with an alphanumeric character (e.g. ''example.com'', regex used for validation is ''[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*'')'
        causes: [{field: metadata.name, reason: FieldValueInvalid}]
