formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: rolebinding-subject-default
  about: The default API group inside the atomic subjects changes no content.
  steps:
  - op: apply
    manager: operator
    force: true
    input:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: RoleBinding
      metadata: {name: x}
      roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: r}
      subjects: [{kind: User, name: u}]
    expect:
      changed: true
      object:
        kind: RoleBinding
        apiVersion: rbac.authorization.k8s.io/v1
        metadata:
          name: x
          namespace: default
          managedFields:
          - manager: operator
            operation: Apply
            apiVersion: rbac.authorization.k8s.io/v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:roleRef': {}, 'f:subjects': {}}
        subjects: [{kind: User, apiGroup: rbac.authorization.k8s.io, name: u}]
        roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: r}
  - op: apply
    manager: operator
    force: true
    input:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: RoleBinding
      metadata: {name: x}
      roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: r}
      subjects: [{kind: User, name: u}]
    expect:
      changed: false
      object:
        kind: RoleBinding
        apiVersion: rbac.authorization.k8s.io/v1
        metadata:
          name: x
          namespace: default
          managedFields:
          - manager: operator
            operation: Apply
            apiVersion: rbac.authorization.k8s.io/v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:roleRef': {}, 'f:subjects': {}}
        subjects: [{kind: User, apiGroup: rbac.authorization.k8s.io, name: u}]
        roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: r}
