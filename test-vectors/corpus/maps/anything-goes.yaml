formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/checks.checks.example.com.yaml]
scenarios:
- name: anything-goes
  about: 'Under additionalProperties: true keys and nulls stay, but nested maps are emptied.'
  steps:
  - op: create
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Check
      metadata: {name: x}
      spec: {any: {a: null, b: {c: 1}, d: [{e: 1}, 2]}}
    expect:
      changed: true
      object:
        apiVersion: checks.example.com/v1
        kind: Check
        metadata:
          managedFields:
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {.: {}, 'f:any': {.: {}, 'f:a': {}, 'f:b': {}, 'f:d': {}}}}
            manager: a
            operation: Update
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {any: {a: null, b: {}, d: [{}, 2]}}
  - op: apply
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Check
      metadata: {name: x}
      spec: {any: {z: null, "y": {c: 1}}}
    expect:
      changed: true
      object:
        apiVersion: checks.example.com/v1
        kind: Check
        metadata:
          managedFields:
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:any': {'f:y': {.: {}, 'f:c': {}}, 'f:z': {}}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:02Z"
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {.: {}, 'f:any': {.: {}, 'f:a': {}, 'f:b': {}, 'f:d': {}}}}
            manager: a
            operation: Update
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {any: {a: null, b: {}, d: [{}, 2], "y": {}, z: null}}
