formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: shrunk-claim
  about: A bound claim cannot ask for less than its volume has.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: x}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}}}
    expect:
      changed: true
      object:
        kind: PersistentVolumeClaim
        apiVersion: v1
        metadata:
          name: x
          namespace: default
          finalizers: [kubernetes.io/pvc-protection]
          managedFields:
          - manager: a
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:accessModes': {}, 'f:resources': {'f:requests': {'f:storage': {}}}}}
        spec:
          accessModes: [ReadWriteOnce]
          resources: {requests: {storage: 2Gi}}
          volumeMode: Filesystem
        status: {phase: Pending}
  - op: apply
    manager: binder
    subresource: status
    input: {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: x}, status: {phase: Bound, capacity: {storage: 2Gi}}}
    expect:
      changed: true
      object:
        kind: PersistentVolumeClaim
        apiVersion: v1
        metadata:
          name: x
          namespace: default
          finalizers: [kubernetes.io/pvc-protection]
          managedFields:
          - manager: a
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:accessModes': {}, 'f:resources': {'f:requests': {'f:storage': {}}}}}
          - manager: binder
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:02Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:status': {'f:capacity': {'f:storage': {}}, 'f:phase': {}}}
            subresource: status
        spec:
          accessModes: [ReadWriteOnce]
          resources: {requests: {storage: 2Gi}}
          volumeMode: Filesystem
        status: {phase: Bound, capacity: {storage: 2Gi}}
  - op: apply
    manager: a
    input: {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: x}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
    expect:
      error:
        code: 422
        message: 'PersistentVolumeClaim "x" is invalid: spec.resources.requests.storage: Forbidden: field can not be less than status.capacity'
        causes: [{field: spec.resources.requests.storage, reason: FieldValueForbidden}]
