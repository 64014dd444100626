formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: aggregated-role-with-empty-rules
  about: An empty rules list claims the field that the aggregation controller fills in.
  steps:
  - op: apply
    manager: gitops
    input:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: ClusterRole
      metadata: {name: report-viewer}
      aggregationRule: {clusterRoleSelectors: [{matchLabels: {example.com/viewer: "true"}}]}
      rules: []
    expect:
      changed: true
      object:
        kind: ClusterRole
        apiVersion: rbac.authorization.k8s.io/v1
        metadata:
          name: report-viewer
          managedFields:
          - manager: gitops
            operation: Apply
            apiVersion: rbac.authorization.k8s.io/v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:aggregationRule': {'f:clusterRoleSelectors': {}}, 'f:rules': {}}
        rules: null
        aggregationRule: {clusterRoleSelectors: [{matchLabels: {example.com/viewer: "true"}}]}
  - op: apply
    manager: aggregator
    force: true
    input:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: ClusterRole
      metadata: {name: report-viewer}
      rules: [{apiGroups: [""], resources: [pods], verbs: [get, list]}]
    expect:
      changed: true
      object:
        kind: ClusterRole
        apiVersion: rbac.authorization.k8s.io/v1
        metadata:
          name: report-viewer
          managedFields:
          - manager: gitops
            operation: Apply
            apiVersion: rbac.authorization.k8s.io/v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:aggregationRule': {'f:clusterRoleSelectors': {}}}
          - manager: aggregator
            operation: Apply
            apiVersion: rbac.authorization.k8s.io/v1
            time: "2025-01-01T00:00:02Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:rules': {}}
        rules: [{verbs: [get, list], apiGroups: [""], resources: [pods]}]
        aggregationRule: {clusterRoleSelectors: [{matchLabels: {example.com/viewer: "true"}}]}
  - op: apply
    manager: gitops
    input:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: ClusterRole
      metadata: {name: report-viewer}
      aggregationRule: {clusterRoleSelectors: [{matchLabels: {example.com/viewer: "true"}}]}
      rules: []
    expect:
      conflicts: [{field: .rules, message: conflict with "aggregator"}]
      message: 'Apply failed with 1 conflict: conflict with "aggregator": .rules'
  - op: apply
    manager: gitops
    force: true
    input:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: ClusterRole
      metadata: {name: report-viewer}
      aggregationRule: {clusterRoleSelectors: [{matchLabels: {example.com/viewer: "true"}}]}
      rules: []
    expect:
      changed: true
      object:
        kind: ClusterRole
        apiVersion: rbac.authorization.k8s.io/v1
        metadata:
          name: report-viewer
          managedFields:
          - manager: gitops
            operation: Apply
            apiVersion: rbac.authorization.k8s.io/v1
            time: "2025-01-01T00:00:04Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:aggregationRule': {'f:clusterRoleSelectors': {}}, 'f:rules': {}}
        rules: null
        aggregationRule: {clusterRoleSelectors: [{matchLabels: {example.com/viewer: "true"}}]}
  - op: apply
    manager: aggregator
    force: true
    input:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: ClusterRole
      metadata: {name: report-viewer}
      rules: [{apiGroups: [""], resources: [pods], verbs: [get, list]}]
    expect:
      changed: true
      object:
        kind: ClusterRole
        apiVersion: rbac.authorization.k8s.io/v1
        metadata:
          name: report-viewer
          managedFields:
          - manager: gitops
            operation: Apply
            apiVersion: rbac.authorization.k8s.io/v1
            time: "2025-01-01T00:00:04Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:aggregationRule': {'f:clusterRoleSelectors': {}}}
          - manager: aggregator
            operation: Apply
            apiVersion: rbac.authorization.k8s.io/v1
            time: "2025-01-01T00:00:05Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:rules': {}}
        rules: [{verbs: [get, list], apiGroups: [""], resources: [pods]}]
        aggregationRule: {clusterRoleSelectors: [{matchLabels: {example.com/viewer: "true"}}]}
  - op: apply
    manager: gitops
    input:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: ClusterRole
      metadata: {name: report-viewer}
      aggregationRule: {clusterRoleSelectors: [{matchLabels: {example.com/viewer: "true"}}]}
    expect:
      changed: false
      object:
        kind: ClusterRole
        apiVersion: rbac.authorization.k8s.io/v1
        metadata:
          name: report-viewer
          managedFields:
          - manager: gitops
            operation: Apply
            apiVersion: rbac.authorization.k8s.io/v1
            time: "2025-01-01T00:00:04Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:aggregationRule': {'f:clusterRoleSelectors': {}}}
          - manager: aggregator
            operation: Apply
            apiVersion: rbac.authorization.k8s.io/v1
            time: "2025-01-01T00:00:05Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:rules': {}}
        rules: [{verbs: [get, list], apiGroups: [""], resources: [pods]}]
        aggregationRule: {clusterRoleSelectors: [{matchLabels: {example.com/viewer: "true"}}]}
