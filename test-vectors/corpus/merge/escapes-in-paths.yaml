formatVersion: 1
crds:
- ../crds/boards.merge.example.com.yaml
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: escapes-in-paths
  level: merge
  about: A key is spelt as compact JSON, in which <, > and & are escaped.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: merge.example.com/v1, kind: Board, metadata: {name: b}, spec: {cards: [{name: "a<b>&\"é"}], tags: ["tab\there"], notes: {"a.b/c": x}}}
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
                f:cards: {'k:{"name":"a\u003cb\u003e\u0026\"é"}': {.: {}, 'f:name': {}}}
                f:notes: {'f:a.b/c': {}}
                f:tags: {'v:"tab\there"': {}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: b
          namespace: default
        spec: {cards: [{name: a<b>&"é}], notes: {a.b/c: x}, tags: ["tab\there"]}
