formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/widgets.rules.example.com.yaml]
scenarios:
- name: empty-and-null-members
  about: An empty map and a null are owned; an empty granular list under a named field is not; an empty atomic list is.
  steps:
  - op: apply
    manager: a
    input:
      apiVersion: rules.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec:
        data: {}
        box: {}
        soft: null
        softTags: null
        tags: []
        items: []
        args: []
        groups: {g: {p: "1"}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:args: {}
                f:box: {}
                f:data: {}
                f:groups: {'f:g': {.: {}, 'f:p': {}}}
                f:soft: {}
                f:softTags: {}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec:
          args: []
          box: {}
          data: {}
          groups: {g: {p: "1"}}
          items: []
          soft: null
          softTags: null
          tags: []
