- [{apiVersion: coordination.k8s.io/v1, kind: Lease, spec: {strategy: OldestEmulationVersion, preferredHolder: a}},
   {spec: {strategy: Newest}}, {spec: {strategy: example.com/a}}, {spec: {strategy: a b/c}}, {spec: {strategy: a/b/c}}, {spec: {strategy: ""}}, {spec: {preferredHolder: ""}}]
- {apiVersion: coordination.k8s.io/v1, kind: Lease, spec: {preferredHolder: a}}
