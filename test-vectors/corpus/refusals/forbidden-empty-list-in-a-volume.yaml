formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: forbidden-empty-list-in-a-volume
  about: The claim template of a volume may have no empty lists in its metadata, wherever a merge puts that volume.
  steps:
  - about: Two volumes that are in order.
    op: apply
    manager: a
    input:
      apiVersion: v1
      kind: PodTemplate
      metadata: {name: t}
      template:
        spec:
          containers: [{name: c, image: c}]
          volumes:
          - name: first
            ephemeral:
              volumeClaimTemplate:
                spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
          - name: second
            ephemeral:
              volumeClaimTemplate:
                spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
    expect:
      warnings: []
      changed: true
      object:
        kind: PodTemplate
        apiVersion: v1
        metadata:
          name: t
          namespace: default
          managedFields:
          - manager: a
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:template:
                f:spec:
                  f:containers: {'k:{"name":"c"}': {.: {}, 'f:image': {}, 'f:name': {}}}
                  f:volumes:
                    k:{"name":"first"}:
                      .: {}
                      f:ephemeral:
                        f:volumeClaimTemplate: {'f:spec': {'f:accessModes': {}, 'f:resources': {'f:requests': {'f:storage': {}}}}}
                      f:name: {}
                    k:{"name":"second"}:
                      .: {}
                      f:ephemeral:
                        f:volumeClaimTemplate: {'f:spec': {'f:accessModes': {}, 'f:resources': {'f:requests': {'f:storage': {}}}}}
                      f:name: {}
        template:
          metadata: {}
          spec:
            volumes:
            - name: first
              ephemeral:
                volumeClaimTemplate:
                  metadata: {}
                  spec:
                    accessModes: [ReadWriteOnce]
                    resources: {requests: {storage: 1Gi}}
                    volumeMode: Filesystem
            - name: second
              ephemeral:
                volumeClaimTemplate:
                  metadata: {}
                  spec:
                    accessModes: [ReadWriteOnce]
                    resources: {requests: {storage: 1Gi}}
                    volumeMode: Filesystem
            containers:
            - name: c
              image: c
              resources: {}
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
              imagePullPolicy: Always
            restartPolicy: Always
            terminationGracePeriodSeconds: 30
            dnsPolicy: ClusterFirst
            securityContext: {}
            schedulerName: default-scheduler
  - about: The config's only volume is the object's second.
    op: apply
    manager: b
    input:
      apiVersion: v1
      kind: PodTemplate
      metadata: {name: t}
      template:
        spec:
          volumes:
          - name: second
            ephemeral:
              volumeClaimTemplate:
                metadata: {finalizers: [], ownerReferences: []}
    expect:
      error:
        code: 422
        message: 'PodTemplate "t" is invalid: [template.spec.volumes[1].ephemeral.volumeClaimTemplate.metadata.ownerReferences: Forbidden: cannot be set, template.spec.volumes[1].ephemeral.volumeClaimTemplate.metadata.finalizers: Forbidden: cannot be set]'
        causes:
        - field: template.spec.volumes[1].ephemeral.volumeClaimTemplate.metadata.finalizers
          reason: FieldValueForbidden
        - field: template.spec.volumes[1].ephemeral.volumeClaimTemplate.metadata.ownerReferences
          reason: FieldValueForbidden
