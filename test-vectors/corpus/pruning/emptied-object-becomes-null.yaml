formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/mirrors.reports.example.com.yaml]
scenarios:
- name: emptied-object-becomes-null
  about: Applying {} over an object whose last field is being dropped, in a custom resource that does not allow null.
  steps:
  - op: apply
    manager: gitops
    input:
      apiVersion: reports.example.com/v1
      kind: Mirror
      metadata: {name: sample}
      spec: {source: a, sync: {auto: {heal: true}}}
    expect:
      changed: true
      object:
        apiVersion: reports.example.com/v1
        kind: Mirror
        metadata:
          managedFields:
          - apiVersion: reports.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:source': {}, 'f:sync': {'f:auto': {'f:heal': {}}}}}
            manager: gitops
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: sample
          namespace: default
        spec: {source: a, sync: {auto: {heal: true}}}
  - op: apply
    manager: gitops
    input:
      apiVersion: reports.example.com/v1
      kind: Mirror
      metadata: {name: sample}
      spec: {source: a, sync: {auto: {}}}
    expect:
      error:
        code: 422
        message: 'Mirror.reports.example.com "sample" is invalid: spec.sync.auto: Invalid value: "null": spec.sync.auto in body must be of type object: "null"'
        causes: [{field: spec.sync.auto, reason: FieldValueTypeInvalid}]
  - op: apply
    manager: gitops
    input:
      apiVersion: reports.example.com/v1
      kind: Mirror
      metadata: {name: sample}
      spec: {source: a, sync: {retries: 2}}
    expect:
      changed: true
      object:
        apiVersion: reports.example.com/v1
        kind: Mirror
        metadata:
          managedFields:
          - apiVersion: reports.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:source': {}, 'f:sync': {'f:retries': {}}}}
            manager: gitops
            operation: Apply
            time: "2025-01-01T00:00:03Z"
          name: sample
          namespace: default
        spec: {source: a, sync: {retries: 2}}
  - op: apply
    manager: gitops
    input:
      apiVersion: reports.example.com/v1
      kind: Mirror
      metadata: {name: sample}
      spec: {source: a, sync: {retries: 2, auto: {}}}
    expect:
      changed: true
      object:
        apiVersion: reports.example.com/v1
        kind: Mirror
        metadata:
          managedFields:
          - apiVersion: reports.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:source': {}, 'f:sync': {'f:auto': {}, 'f:retries': {}}}}
            manager: gitops
            operation: Apply
            time: "2025-01-01T00:00:04Z"
          name: sample
          namespace: default
        spec: {source: a, sync: {auto: {}, retries: 2}}
  - op: apply
    manager: gitops
    input:
      apiVersion: reports.example.com/v1
      kind: Mirror
      metadata: {name: sample}
      spec: {source: a}
    expect:
      changed: true
      object:
        apiVersion: reports.example.com/v1
        kind: Mirror
        metadata:
          managedFields:
          - apiVersion: reports.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:source': {}}}
            manager: gitops
            operation: Apply
            time: "2025-01-01T00:00:05Z"
          name: sample
          namespace: default
        spec: {source: a}
