formatVersion: 1
crds:
- ../crds/boards.merge.example.com.yaml
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: creator-owns-containers
  level: merge
  about: An updater owns the containers that it makes, too.
  steps:
  - op: create
    manager: u
    input: {apiVersion: merge.example.com/v1, kind: Board, metadata: {name: b}, spec: {title: x, box: {width: 1}, cards: [{name: p}]}}
    expect:
      warnings: []
      changed: true
      object:
        apiVersion: merge.example.com/v1
        kind: Board
        metadata:
          managedFields:
          - apiVersion: merge.example.com/v1
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                .: {}
                f:box: {.: {}, 'f:width': {}}
                f:cards: {.: {}, 'k:{"name":"p"}': {.: {}, 'f:name': {}}}
                f:title: {}
            manager: u
            operation: Update
            time: "2025-01-01T00:00:01Z"
          name: b
          namespace: default
        spec: {box: {width: 1}, cards: [{name: p}], title: x}
