formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/ledgers.reports.example.com.yaml]
scenarios:
- name: owner-recorded-at-a-removed-version
  about: A managedFields entry names a version that the CRD no longer has.
  steps:
  - op: apply
    manager: installer
    input:
      apiVersion: reports.example.com/v1beta1
      kind: Ledger
      metadata: {name: sample}
      spec: {size: 1}
    expect:
      changed: true
      object:
        apiVersion: reports.example.com/v1beta1
        kind: Ledger
        metadata:
          managedFields:
          - apiVersion: reports.example.com/v1beta1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:size': {}}}
            manager: installer
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: sample
          namespace: default
        spec: {size: 1}
  - op: apply
    manager: gitops
    input:
      apiVersion: reports.example.com/v1
      kind: Ledger
      metadata: {name: sample}
      spec: {tier: gold}
    expect:
      changed: true
      object:
        apiVersion: reports.example.com/v1
        kind: Ledger
        metadata:
          managedFields:
          - apiVersion: reports.example.com/v1beta1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:size': {}}}
            manager: installer
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          - apiVersion: reports.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:tier': {}}}
            manager: gitops
            operation: Apply
            time: "2025-01-01T00:00:02Z"
          name: sample
          namespace: default
        spec: {size: 1, tier: gold}
  - op: apply
    manager: gitops
    crd:
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata: {name: ledgers.reports.example.com}
      spec:
        group: reports.example.com
        scope: Namespaced
        names: {kind: Ledger, plural: ledgers}
        versions:
        - name: v1
          served: true
          storage: true
          schema:
            openAPIV3Schema:
              type: object
              properties: {spec: {type: object, properties: {size: {type: integer}, tier: {type: string}}}}
    input:
      apiVersion: reports.example.com/v1
      kind: Ledger
      metadata: {name: sample}
      spec: {tier: silver}
    expect:
      error:
        code: 500
        message: 'request to convert CR to an invalid group/version: reports.example.com/v1beta1'
  - op: merge-patch
    manager: editor
    apiVersion: reports.example.com/v1
    input: {spec: {tier: bronze}}
    expect:
      changed: true
      object:
        apiVersion: reports.example.com/v1
        kind: Ledger
        metadata: {name: sample, namespace: default}
        spec: {size: 1, tier: bronze}
  - op: apply
    manager: gitops
    force: true
    input:
      apiVersion: reports.example.com/v1
      kind: Ledger
      metadata: {name: sample}
      spec: {tier: silver, size: 2}
    expect:
      changed: true
      object:
        apiVersion: reports.example.com/v1
        kind: Ledger
        metadata:
          managedFields:
          - apiVersion: reports.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:size': {}, 'f:tier': {}}}
            manager: gitops
            operation: Apply
            time: "2025-01-01T00:00:05Z"
          - apiVersion: reports.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {}}
            manager: before-first-apply
            operation: Update
            time: "2025-01-01T00:00:05Z"
          name: sample
          namespace: default
        spec: {size: 2, tier: silver}
