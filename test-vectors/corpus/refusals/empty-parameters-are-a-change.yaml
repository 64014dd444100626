formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: empty-parameters-are-a-change
  about: Storage forgets an empty map, so giving it again changes an immutable field.
  steps:
  - about: A creation takes it.
    op: apply
    manager: a
    input:
      apiVersion: storage.k8s.io/v1
      kind: StorageClass
      metadata: {name: empty-parameters}
      provisioner: example.com/disk
      parameters: {}
    expect:
      warnings: []
      changed: true
      object:
        kind: StorageClass
        apiVersion: storage.k8s.io/v1
        metadata:
          name: empty-parameters
          managedFields:
          - manager: a
            operation: Apply
            apiVersion: storage.k8s.io/v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:parameters': {}, 'f:provisioner': {}}
        provisioner: example.com/disk
        reclaimPolicy: Delete
        volumeBindingMode: Immediate
  - about: The same apply is then refused.
    op: apply
    manager: a
    input:
      apiVersion: storage.k8s.io/v1
      kind: StorageClass
      metadata: {name: empty-parameters}
      provisioner: example.com/disk
      parameters: {}
    expect:
      error:
        code: 422
        message: 'StorageClass.storage.k8s.io "empty-parameters" is invalid: parameters: Forbidden: updates to parameters are forbidden.'
        causes: [{field: parameters, reason: FieldValueForbidden}]
