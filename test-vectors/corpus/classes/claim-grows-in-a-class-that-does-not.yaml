formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: claim-grows-in-a-class-that-does-not
  about: A claim grows only if its class allows expansion.
  steps:
  - op: apply
    manager: ci
    input:
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: data}
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 1Gi}
        storageClassName: fast
    expect:
      changed: true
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
            time: '2025-01-01T00:00:01Z'
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:accessModes: {}
                f:resources:
                  f:requests:
                    f:storage: {}
                f:storageClassName: {}
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Gi}
          storageClassName: fast
          volumeMode: Filesystem
        status: {phase: Pending}
      warnings: []
  - op: apply
    manager: binder
    subresource: status
    input:
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: data}
      status:
        phase: Bound
        capacity: {storage: 1Gi}
    expect:
      changed: true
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
            time: '2025-01-01T00:00:01Z'
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:accessModes: {}
                f:resources:
                  f:requests:
                    f:storage: {}
                f:storageClassName: {}
          - manager: binder
            operation: Apply
            apiVersion: v1
            time: '2025-01-01T00:00:02Z'
            fieldsType: FieldsV1
            fieldsV1:
              f:status:
                f:capacity:
                  f:storage: {}
                f:phase: {}
            subresource: status
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Gi}
          storageClassName: fast
          volumeMode: Filesystem
        status:
          phase: Bound
          capacity: {storage: 1Gi}
      warnings: []
  - op: apply
    manager: ci
    dryRun: true
    cluster:
    - kind: StorageClass
      apiVersion: storage.k8s.io/v1
      metadata: {name: fast}
      provisioner: example.com/disk
      reclaimPolicy: Delete
      volumeBindingMode: Immediate
    input:
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: data}
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 2Gi}
        storageClassName: fast
    expect:
      error: {code: 403, message: 'persistentvolumeclaims "data" is forbidden: only dynamically provisioned pvc can be resized and the storageclass that
          provisions the pvc must support resize'}
  - op: apply
    manager: ci
    dryRun: true
    input:
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: data}
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 1Gi}
        storageClassName: fast
    expect:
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
            time: '2025-01-01T00:00:01Z'
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:accessModes: {}
                f:resources:
                  f:requests:
                    f:storage: {}
                f:storageClassName: {}
          - manager: binder
            operation: Apply
            apiVersion: v1
            time: '2025-01-01T00:00:02Z'
            fieldsType: FieldsV1
            fieldsV1:
              f:status:
                f:capacity:
                  f:storage: {}
                f:phase: {}
            subresource: status
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Gi}
          storageClassName: fast
          volumeMode: Filesystem
        status:
          phase: Bound
          capacity: {storage: 1Gi}
      warnings: []
