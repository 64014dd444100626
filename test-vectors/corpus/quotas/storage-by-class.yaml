formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: storage-by-class
  about: A class has a limit of its own.
  steps:
  - op: apply
    manager: ci
    dryRun: true
    cluster:
    - {apiVersion: v1, kind: ResourceQuota, metadata: {name: budget}, spec: {hard: {fast.storageclass.storage.k8s.io/requests.storage: 8Gi}}, status: {hard: {fast.storageclass.storage.k8s.io/requests.storage: 8Gi}, used: {fast.storageclass.storage.k8s.io/requests.storage: 4Gi}}}
    input: {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data}, spec: {storageClassName: fast, accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}}}
    expect:
      error:
        code: 403
        message: 'persistentvolumeclaims "data" is forbidden: exceeded quota: budget, requested: fast.storageclass.storage.k8s.io/requests.storage=5Gi, used: fast.storageclass.storage.k8s.io/requests.storage=4Gi, limited: fast.storageclass.storage.k8s.io/requests.storage=8Gi'
  - op: apply
    manager: ci
    dryRun: true
    input: {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data}, spec: {storageClassName: slow, accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}}}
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
            time: "2025-01-01T00:00:02Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:spec: {'f:accessModes': {}, 'f:resources': {'f:requests': {'f:storage': {}}}, 'f:storageClassName': {}}
        spec:
          accessModes: [ReadWriteOnce]
          resources: {requests: {storage: 5Gi}}
          storageClassName: slow
          volumeMode: Filesystem
        status: {phase: Pending}
