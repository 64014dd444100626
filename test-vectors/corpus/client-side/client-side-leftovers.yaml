formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: client-side-leftovers
  about: After a move from client-side to server-side apply, the old manager still holds a key that the manifest drops.
  steps:
  - op: client-apply
    manager: kubectl-client-side-apply
    input:
      apiVersion: v1
      kind: ConfigMap
      metadata: {name: settings}
      data: {colour: red, retired: "yes"}
    expect:
      changed: true
      object:
        kind: ConfigMap
        apiVersion: v1
        metadata:
          name: settings
          namespace: default
          annotations:
            kubectl.kubernetes.io/last-applied-configuration: |
              {"apiVersion":"v1","data":{"colour":"red","retired":"yes"},"kind":"ConfigMap","metadata":{"annotations":{},"name":"settings","namespace":"default"}}
          managedFields:
          - manager: kubectl-client-side-apply
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:data: {.: {}, 'f:colour': {}, 'f:retired': {}}
              f:metadata: {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}
        data: {colour: red, retired: "yes"}
  - op: apply
    manager: kubectl
    input:
      apiVersion: v1
      kind: ConfigMap
      metadata: {name: settings}
      data: {colour: red, retired: "yes"}
    expect:
      changed: true
      object:
        kind: ConfigMap
        apiVersion: v1
        metadata:
          name: settings
          namespace: default
          annotations:
            kubectl.kubernetes.io/last-applied-configuration: |
              {"apiVersion":"v1","data":{"colour":"red","retired":"yes"},"kind":"ConfigMap","metadata":{"name":"settings"}}
          managedFields:
          - manager: kubectl
            operation: Apply
            apiVersion: v1
            fieldsType: FieldsV1
            fieldsV1: {'f:data': {'f:colour': {}, 'f:retired': {}}}
          - manager: kubectl-client-side-apply
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:data: {.: {}, 'f:colour': {}, 'f:retired': {}}
              f:metadata: {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}
        data: {colour: red, retired: "yes"}
  - op: apply
    manager: kubectl
    input: {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {colour: blue}}
    expect:
      changed: true
      object:
        kind: ConfigMap
        apiVersion: v1
        metadata:
          name: settings
          namespace: default
          annotations:
            kubectl.kubernetes.io/last-applied-configuration: |
              {"apiVersion":"v1","data":{"colour":"blue"},"kind":"ConfigMap","metadata":{"name":"settings"}}
          managedFields:
          - manager: kubectl
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:03Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:data': {'f:colour': {}}}
          - manager: kubectl-client-side-apply
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:data: {.: {}, 'f:retired': {}}
              f:metadata: {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}
        data: {colour: blue, retired: "yes"}
  - op: apply
    manager: gitops
    input: {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {colour: green}}
    expect:
      conflicts: [{field: .data.colour, message: conflict with "kubectl"}]
      message: 'Apply failed with 1 conflict: conflict with "kubectl": .data.colour'
  - op: apply
    manager: gitops
    force: true
    input: {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {colour: green}}
    expect:
      changed: true
      object:
        kind: ConfigMap
        apiVersion: v1
        metadata:
          name: settings
          namespace: default
          annotations:
            kubectl.kubernetes.io/last-applied-configuration: |
              {"apiVersion":"v1","data":{"colour":"blue"},"kind":"ConfigMap","metadata":{"name":"settings"}}
          managedFields:
          - manager: gitops
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:05Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:data': {'f:colour': {}}}
          - manager: kubectl-client-side-apply
            operation: Update
            apiVersion: v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:data: {.: {}, 'f:retired': {}}
              f:metadata: {'f:annotations': {.: {}, 'f:kubectl.kubernetes.io/last-applied-configuration': {}}}
        data: {colour: green, retired: "yes"}
