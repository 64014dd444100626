formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: secret-string-data-key-renamed
  about: Ownership is recorded under stringData while values are stored under data, so a dropped key stays.
  steps:
  - op: apply
    manager: gitops
    input:
      apiVersion: v1
      kind: Secret
      metadata: {name: login}
      stringData: {user: ann, word: one}
    expect:
      changed: true
      object:
        kind: Secret
        apiVersion: v1
        metadata:
          name: login
          namespace: default
          managedFields:
          - manager: gitops
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:stringData': {'f:user': {}, 'f:word': {}}}
        data: {user: YW5u, word: b25l}
        type: Opaque
  - op: apply
    manager: gitops
    input:
      apiVersion: v1
      kind: Secret
      metadata: {name: login}
      stringData: {user: ann, word: one}
    expect:
      changed: false
      object:
        kind: Secret
        apiVersion: v1
        metadata:
          name: login
          namespace: default
          managedFields:
          - manager: gitops
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:stringData': {'f:user': {}, 'f:word': {}}}
        data: {user: YW5u, word: b25l}
        type: Opaque
  - op: apply
    manager: gitops
    input:
      apiVersion: v1
      kind: Secret
      metadata: {name: login}
      stringData: {login: ann, word: two}
    expect:
      changed: true
      object:
        kind: Secret
        apiVersion: v1
        metadata:
          name: login
          namespace: default
          managedFields:
          - manager: gitops
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:03Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:stringData': {'f:login': {}, 'f:word': {}}}
        data: {login: YW5u, user: YW5u, word: dHdv}
        type: Opaque
  - op: apply
    manager: rotator
    input: {apiVersion: v1, kind: Secret, metadata: {name: login}, data: {word: dGhyZWU=}}
    expect:
      changed: true
      object:
        kind: Secret
        apiVersion: v1
        metadata:
          name: login
          namespace: default
          managedFields:
          - manager: gitops
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:03Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:stringData': {'f:login': {}, 'f:word': {}}}
          - manager: rotator
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:04Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:data': {'f:word': {}}}
        data: {login: YW5u, user: YW5u, word: dGhyZWU=}
        type: Opaque
  - op: apply
    manager: gitops
    input:
      apiVersion: v1
      kind: Secret
      metadata: {name: login}
      stringData: {login: ann, word: two}
    expect:
      changed: true
      object:
        kind: Secret
        apiVersion: v1
        metadata:
          name: login
          namespace: default
          managedFields:
          - manager: rotator
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:04Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:data': {'f:word': {}}}
          - manager: gitops
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:05Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:stringData': {'f:login': {}, 'f:word': {}}}
        data: {login: YW5u, user: YW5u, word: dHdv}
        type: Opaque
  - op: apply
    manager: gitops
    input: {apiVersion: v1, kind: Secret, metadata: {name: login}, data: {login: YW5u}}
    expect:
      changed: true
      object:
        kind: Secret
        apiVersion: v1
        metadata:
          name: login
          namespace: default
          managedFields:
          - manager: rotator
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:04Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:data': {'f:word': {}}}
          - manager: gitops
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:05Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:data': {'f:login': {}}}
        data: {login: YW5u, user: YW5u, word: dHdv}
        type: Opaque
