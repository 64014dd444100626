formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: strategic-replace-strategy
  about: A map with patch strategy replace (a disruption budget's selector) is swapped whole.
  steps:
  - op: create
    manager: u
    input:
      apiVersion: policy/v1
      kind: PodDisruptionBudget
      metadata: {name: x}
      spec: {selector: {matchLabels: {p: "1"}}}
    expect:
      changed: true
      object:
        kind: PodDisruptionBudget
        apiVersion: policy/v1
        metadata:
          name: x
          namespace: default
          managedFields:
          - manager: u
            operation: Update
            apiVersion: policy/v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:selector': {}}}
        spec: {selector: {matchLabels: {p: "1"}}}
        status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}
  - op: strategic-patch
    manager: p
    input: {spec: {selector: {matchLabels: {q: "1"}}}}
    expect:
      changed: true
      object:
        kind: PodDisruptionBudget
        apiVersion: policy/v1
        metadata:
          name: x
          namespace: default
          managedFields:
          - manager: p
            operation: Update
            apiVersion: policy/v1
            time: "2025-01-01T00:00:02Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:selector': {}}}
        spec: {selector: {matchLabels: {q: "1"}}}
        status: {disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 0, expectedPods: 0}
