formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: no-default-storage-class
  about: With no default class, a claim gets none.
  steps:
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
          requests: {storage: 1Gi}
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
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Gi}
          volumeMode: Filesystem
        status: {phase: Pending}
      warnings: []
