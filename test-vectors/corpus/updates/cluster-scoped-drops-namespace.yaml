formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/globals.checks.example.com.yaml]
scenarios:
- name: cluster-scoped-drops-namespace
  about: A cluster-scoped object has no namespace, whatever its config says.
  steps:
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Global
      metadata: {name: x, namespace: default}
      spec: {a: "1"}
    expect:
      changed: true
      object:
        apiVersion: checks.example.com/v1
        kind: Global
        metadata:
          managedFields:
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
        spec: {a: "1"}
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Global
      metadata: {name: x, namespace: default}
      spec: {a: "2"}
    expect:
      changed: true
      object:
        apiVersion: checks.example.com/v1
        kind: Global
        metadata:
          managedFields:
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:02Z"
          name: x
        spec: {a: "2"}
