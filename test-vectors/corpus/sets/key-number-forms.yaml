formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/widgets.rules.example.com.yaml]
scenarios:
- name: key-number-forms
  about: 'Numbers in v: use plain digits from 1e-6 up to 1e21 and a two-digit exponent outside; 1.0 is 1.'
  steps:
  - op: apply
    manager: a
    input:
      apiVersion: rules.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {nums: [1.0, -2.5, 1.0e-6, 1.0e-7, 1.0e+20, 1.0e+21, 1.5e+300]}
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
                f:nums:
                  v:-2.5: {}
                  v:0.000001: {}
                  v:1: {}
                  v:1.5e+300: {}
                  v:100000000000000000000: {}
                  v:1e+21: {}
                  v:1e-07: {}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {nums: [1, -2.5, 1.0e-6, 1.0e-7, 100000000000000000000, 1.0e+21, 1.5e+300]}
  - op: apply
    manager: b
    input: {apiVersion: rules.example.com/v1, kind: Widget, metadata: {name: x}, spec: {nums: [1]}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Widget
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:nums': {'v:1': {}}}}
            manager: b
            operation: Apply
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:nums:
                  v:-2.5: {}
                  v:0.000001: {}
                  v:1: {}
                  v:1.5e+300: {}
                  v:100000000000000000000: {}
                  v:1e+21: {}
                  v:1e-07: {}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {nums: [1, -2.5, 1.0e-6, 1.0e-7, 100000000000000000000, 1.0e+21, 1.5e+300]}
  - op: apply
    manager: b
    input:
      apiVersion: rules.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec: {nums: [1, 1.0]}
    expect:
      error:
        code: 500
        message: 'failed to create typed patch object (/x; rules.example.com/v1, Kind=Widget): .spec.nums: duplicate entries for key [=1]'
