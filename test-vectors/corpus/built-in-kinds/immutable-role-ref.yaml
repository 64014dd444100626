formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: immutable-role-ref
  about: A binding keeps its role.
  steps:
  - op: apply
    manager: a
    input:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: RoleBinding
      metadata: {name: x}
      roleRef: {kind: Role, name: p}
    expect:
      changed: true
      object:
        kind: RoleBinding
        apiVersion: rbac.authorization.k8s.io/v1
        metadata:
          name: x
          namespace: default
          managedFields:
          - manager: a
            operation: Apply
            apiVersion: rbac.authorization.k8s.io/v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:roleRef': {}}
        roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: p}
  - op: apply
    manager: a
    input:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: RoleBinding
      metadata: {name: x}
      roleRef: {kind: Role, name: q}
    expect:
      error:
        code: 422
        message: 'RoleBinding.rbac.authorization.k8s.io "x" is invalid: roleRef: Invalid value: {"APIGroup":"rbac.authorization.k8s.io","Kind":"Role","Name":"q"}: cannot change roleRef'
        causes: [{field: roleRef, reason: FieldValueInvalid}]
