formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: default-storage-class
  about: A claim that names no class gets the default one.
  steps:
  - op: apply
    manager: ci
    dryRun: true
    cluster:
    - kind: StorageClass
      apiVersion: storage.k8s.io/v1
      metadata:
        name: standard
        annotations: {storageclass.kubernetes.io/is-default-class: 'true'}
      provisioner: example.com/disk
      reclaimPolicy: Delete
      volumeBindingMode: Immediate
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
          requests: {storage: 1Gi}
        storageClassName: ''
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
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Gi}
          storageClassName: ''
          volumeMode: Filesystem
        status: {phase: Pending}
      warnings: []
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
            time: '2025-01-01T00:00:02Z'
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
    manager: ci
    input:
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: data}
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 1Gi}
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
            time: '2025-01-01T00:00:03Z'
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:accessModes: {}
                f:resources:
                  f:requests:
                    f:storage: {}
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Gi}
          storageClassName: standard
          volumeMode: Filesystem
        status: {phase: Pending}
      warnings: []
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
    expect:
      changed: false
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
            time: '2025-01-01T00:00:03Z'
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:accessModes: {}
                f:resources:
                  f:requests:
                    f:storage: {}
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Gi}
          storageClassName: standard
          volumeMode: Filesystem
        status: {phase: Pending}
      warnings: []
