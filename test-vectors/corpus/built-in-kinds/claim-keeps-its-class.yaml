formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: claim-keeps-its-class
  about: A class or a volume can be set once, and not pruned.
  steps:
  - op: apply
    manager: a
    input:
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: x}
      spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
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
          resources: {requests: {storage: 1Gi}}
          volumeMode: Filesystem
        status: {phase: Pending}
  - op: apply
    manager: a
    input:
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: x}
      spec:
        accessModes: [ReadWriteOnce]
        resources: {requests: {storage: 1Gi}}
        storageClassName: a
        volumeName: v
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
            time: "2025-01-01T00:00:02Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:accessModes: {}
                f:resources: {'f:requests': {'f:storage': {}}}
                f:storageClassName: {}
                f:volumeName: {}
        spec:
          accessModes: [ReadWriteOnce]
          resources: {requests: {storage: 1Gi}}
          volumeName: v
          storageClassName: a
          volumeMode: Filesystem
        status: {phase: Pending}
  - op: apply
    manager: a
    input:
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: x}
      spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: a}
    expect:
      error:
        code: 422
        message: |
          PersistentVolumeClaim "x" is invalid: spec: Forbidden: spec is immutable after creation except resources.requests and volumeAttributesClassName for bound claims
          @@ -9,7 +9,7 @@
              "storage": "1Gi"
             }
            },
          - "VolumeName": "v",
          + "VolumeName": "",
            "StorageClassName": "a",
            "VolumeMode": "Filesystem",
            "DataSource": null,
        causes: [{field: spec, reason: FieldValueForbidden}]
  - op: apply
    manager: a
    input:
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: x}
      spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: v}
    expect:
      error:
        code: 422
        message: |
          PersistentVolumeClaim "x" is invalid: spec: Forbidden: spec is immutable after creation except resources.requests and volumeAttributesClassName for bound claims
          @@ -10,7 +10,7 @@
             }
            },
            "VolumeName": "v",
          - "StorageClassName": "a",
          + "StorageClassName": null,
            "VolumeMode": "Filesystem",
            "DataSource": null,
            "DataSourceRef": null,
        causes: [{field: spec, reason: FieldValueForbidden}]
