formatVersion: 1
crds: [../crds/widgets.flows.example.com.yaml]
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: repeated-item-is-refused
  about: A config may not hold an item of a set twice.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: flows.example.com/v1, kind: Widget, metadata: {name: x}, spec: {set: [p]}}
    expect:
      changed: true
      object:
        apiVersion: flows.example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: flows.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:set': {'v:"p"': {}}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {mode: auto, set: [p]}
  - op: apply
    manager: a
    input: {apiVersion: flows.example.com/v1, kind: Widget, metadata: {name: x}, spec: {set: [q, q]}}
    expect:
      error:
        code: 500
        message: 'failed to create typed patch object (/x; flows.example.com/v1, Kind=Widget): .spec.set: duplicate entries for key [="q"]'
