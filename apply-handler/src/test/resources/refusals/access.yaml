# Role and ClusterRole
- [{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: "A:b"}, rules: [{verbs: [""], apiGroups: [""], resources: [A b]}]},
   {rules: [{}]}, {rules: [{verbs: [get], nonResourceURLs: [/a]}]}]
- [{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, rules: [{verbs: [get], nonResourceURLs: [a]}]},
   {rules: [{verbs: [get], nonResourceURLs: [/a], resourceNames: [a]}]}, {rules: [{verbs: [get], resources: [pods]}]}, {aggregationRule: {}},
   {aggregationRule: {clusterRoleSelectors: [{matchLabels: {a b: c}}]}},
   {aggregationRule: {clusterRoleSelectors: [{matchExpressions: [{key: a, operator: In, values: [a b]}]}]}},
   {aggregationRule: {clusterRoleSelectors: [{matchExpressions: [{key: a, operator: In}]}]}}, {aggregationRule: {clusterRoleSelectors: [{}]}}]
# RoleBinding and ClusterRoleBinding
- {apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, roleRef: {apiGroup: rbac, kind: Other, name: a/b}}
- {apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, roleRef: {kind: Role}}
- {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, roleRef: {kind: Role, name: a}}
- [{apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, roleRef: {kind: Role, name: "A:b"}, subjects: [{kind: ServiceAccount, name: a}]},
   {roleRef: {kind: ClusterRole}}, {subjects: [{kind: user, name: a}]}, {subjects: [{kind: User}]}, {subjects: [{kind: Group, name: a, apiGroup: v1}]},
   {subjects: [{kind: ServiceAccount, name: A}]}, {subjects: [{kind: ServiceAccount, name: a, apiGroup: rbac.authorization.k8s.io}]},
   {subjects: [{kind: User, name: A/b, namespace: A, apiGroup: ""}, {kind: ServiceAccount, name: a, namespace: A}]}]
- [{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, roleRef: {kind: ClusterRole, name: a}},
   {roleRef: {name: b}}, {subjects: [{kind: ServiceAccount, name: a}]}]
# Reviews
- {apiVersion: authorization.k8s.io/v1, kind: SubjectAccessReview, spec: {}}
- {apiVersion: authorization.k8s.io/v1, kind: SubjectAccessReview, spec: {groups: [a], resourceAttributes: {}, nonResourceAttributes: {}}}
- {apiVersion: authorization.k8s.io/v1, kind: SubjectAccessReview, spec: {user: a, resourceAttributes: {fieldSelector: {}, labelSelector: {}}}}
- {apiVersion: authorization.k8s.io/v1, kind: SubjectAccessReview, spec: {user: a, resourceAttributes: {fieldSelector: {rawSelector: a, requirements: [{key: "", operator: In},{key: a, operator: Exists, values: [a]},{key: a, operator: Foo}]}, labelSelector: {rawSelector: a, requirements: [{key: a b, operator: In},{key: a, operator: Exists, values: [a b]},{key: a, operator: Foo}]}}}}
- {apiVersion: authorization.k8s.io/v1, kind: SelfSubjectAccessReview, spec: {}}
- {apiVersion: authorization.k8s.io/v1, kind: SelfSubjectAccessReview, spec: {resourceAttributes: {}, nonResourceAttributes: {}}}
- {apiVersion: authorization.k8s.io/v1, kind: LocalSubjectAccessReview, spec: {user: a, nonResourceAttributes: {}}}
- {apiVersion: authorization.k8s.io/v1, kind: LocalSubjectAccessReview, spec: {user: a, resourceAttributes: {namespace: b}}}
- {apiVersion: authorization.k8s.io/v1, kind: LocalSubjectAccessReview, spec: {user: a, resourceAttributes: {}}}
