formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: pvc-1024Mi
  about: A storage request that the server spells otherwise is no drift.
  steps:
  - op: apply
    manager: operator
    force: true
    input:
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: x}
      spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1024Mi}}}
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
          - manager: operator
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
    manager: operator
    force: true
    input:
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: x}
      spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1024Mi}}}
    expect:
      changed: false
      object:
        kind: PersistentVolumeClaim
        apiVersion: v1
        metadata:
          name: x
          namespace: default
          finalizers: [kubernetes.io/pvc-protection]
          managedFields:
          - manager: operator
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
