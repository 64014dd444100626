formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: claim-bounds
  about: A claim must ask for a size within the bounds.
  steps:
  - op: apply
    manager: ci
    dryRun: true
    cluster:
    - {apiVersion: v1, kind: LimitRange, metadata: {name: limits}, spec: {limits: [{type: PersistentVolumeClaim, min: {storage: 1Gi}, max: {storage: 10Gi}}]}}
    input: {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 500Mi}}}}
    expect:
      error:
        code: 403
        message: 'persistentvolumeclaims "data" is forbidden: minimum storage usage per PersistentVolumeClaim is 1Gi, but request is 500Mi'
  - op: apply
    manager: ci
    dryRun: true
    input: {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 11Gi}}}}
    expect:
      error:
        code: 403
        message: 'persistentvolumeclaims "data" is forbidden: maximum storage usage per PersistentVolumeClaim is 10Gi, but request is 11Gi'
  - op: apply
    manager: ci
    dryRun: true
    input: {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 10Gi}}}}
    expect:
      warnings: []
      object:
        kind: PersistentVolumeClaim
        apiVersion: v1
        metadata:
          name: data
          namespace: default
          finalizers: [kubernetes.io/pvc-protection]
          managedFields:
          - manager: ci
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:03Z"
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:accessModes': {}, 'f:resources': {'f:requests': {'f:storage': {}}}}}
        spec:
          accessModes: [ReadWriteOnce]
          resources: {requests: {storage: 10Gi}}
          volumeMode: Filesystem
        status: {phase: Pending}
