formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/ratchets.checks.example.com.yaml]
scenarios:
- name: ratcheting
  about: 'After a schema tightens, values that a write leaves unchanged are forgiven: map members and keyed items one by one, other lists only whole.'
  steps:
  - op: create
    manager: a
    input:
      apiVersion: checks.example.com/v1
      kind: Ratchet
      metadata: {name: x}
      spec: {t: long, keyed: [{name: a, v: long}], plain: [{name: a, v: long}], box: {p: "1"}}
    expect:
      changed: true
      object:
        apiVersion: checks.example.com/v1
        kind: Ratchet
        metadata:
          managedFields:
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                .: {}
                f:box: {.: {}, 'f:p': {}}
                f:keyed: {.: {}, 'k:{"name":"a"}': {.: {}, 'f:name': {}, 'f:v': {}}}
                f:plain: {}
                f:t: {}
            manager: a
            operation: Update
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {box: {p: "1"}, keyed: [{name: a, v: long}], plain: [{name: a, v: long}], t: long}
  - op: merge-patch
    manager: u
    input: {spec: {a: "1"}}
    crd:
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata: {name: ratchets.checks.example.com}
      spec:
        group: checks.example.com
        scope: Namespaced
        names: {kind: Ratchet, plural: ratchets}
        versions:
        - name: v1
          served: true
          storage: true
          schema:
            openAPIV3Schema:
              type: object
              properties:
                spec:
                  type: object
                  properties:
                    a: {type: string}
                    t: {type: string, maxLength: 1}
                    keyed:
                      type: array
                      items:
                        type: object
                        properties: {name: {type: string}, v: {type: string, maxLength: 1}}
                        required: [name]
                      x-kubernetes-list-type: map
                      x-kubernetes-list-map-keys: [name]
                    plain:
                      type: array
                      items:
                        type: object
                        properties: {name: {type: string}, v: {type: string, maxLength: 1}}
                        required: [name]
                    box:
                      type: object
                      properties: {p: {type: string}, q: {type: string}, r: {type: string}}
                      required: [r]
    expect:
      changed: true
      object:
        apiVersion: checks.example.com/v1
        kind: Ratchet
        metadata:
          managedFields:
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                .: {}
                f:box: {.: {}, 'f:p': {}}
                f:keyed: {.: {}, 'k:{"name":"a"}': {.: {}, 'f:name': {}, 'f:v': {}}}
                f:plain: {}
                f:t: {}
            manager: a
            operation: Update
            time: "2025-01-01T00:00:01Z"
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}}}
            manager: u
            operation: Update
            time: "2025-01-01T00:00:02Z"
          name: x
          namespace: default
        spec:
          a: "1"
          box: {p: "1"}
          keyed: [{name: a, v: long}]
          plain: [{name: a, v: long}]
          t: long
  - op: merge-patch
    manager: u
    input: {spec: {t: longer}}
    expect:
      error:
        code: 422
        message: 'Ratchet.checks.example.com "x" is invalid: spec.t: Too long: may not be more than 1 byte'
        causes: [{field: spec.t, reason: FieldValueTooLong}]
  - op: merge-patch
    manager: u
    input: {spec: {keyed: [{name: b}, {name: a, v: long}]}}
    expect:
      changed: true
      object:
        apiVersion: checks.example.com/v1
        kind: Ratchet
        metadata:
          managedFields:
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                .: {}
                f:box: {.: {}, 'f:p': {}}
                f:keyed: {.: {}, 'k:{"name":"a"}': {.: {}, 'f:name': {}, 'f:v': {}}}
                f:plain: {}
                f:t: {}
            manager: a
            operation: Update
            time: "2025-01-01T00:00:01Z"
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}, 'f:keyed': {'k:{"name":"b"}': {.: {}, 'f:name': {}}}}}
            manager: u
            operation: Update
            time: "2025-01-01T00:00:04Z"
          name: x
          namespace: default
        spec:
          a: "1"
          box: {p: "1"}
          keyed: [{name: b}, {name: a, v: long}]
          plain: [{name: a, v: long}]
          t: long
  - op: merge-patch
    manager: u
    input: {spec: {keyed: [{name: c, v: long}]}}
    expect:
      error:
        code: 422
        message: 'Ratchet.checks.example.com "x" is invalid: spec.keyed[0].v: Too long: may not be more than 1 byte'
        causes: [{field: 'spec.keyed[0].v', reason: FieldValueTooLong}]
  - op: merge-patch
    manager: u
    input: {spec: {plain: [{name: a, v: long}, {name: b}]}}
    expect:
      error:
        code: 422
        message: 'Ratchet.checks.example.com "x" is invalid: spec.plain[0].v: Too long: may not be more than 1 byte'
        causes: [{field: 'spec.plain[0].v', reason: FieldValueTooLong}]
  - op: merge-patch
    manager: u
    input: {spec: {box: {q: "1"}}}
    expect:
      error:
        code: 422
        message: 'Ratchet.checks.example.com "x" is invalid: spec.box.r: Required value'
        causes: [{field: spec.box.r, reason: FieldValueRequired}]
  - op: apply
    manager: a
    input: {apiVersion: checks.example.com/v1, kind: Ratchet, metadata: {name: x}, spec: {a: "2"}}
    force: true
    expect:
      changed: true
      object:
        apiVersion: checks.example.com/v1
        kind: Ratchet
        metadata:
          managedFields:
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:08Z"
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                .: {}
                f:box: {.: {}, 'f:p': {}}
                f:keyed: {.: {}, 'k:{"name":"a"}': {.: {}, 'f:name': {}, 'f:v': {}}}
                f:plain: {}
                f:t: {}
            manager: a
            operation: Update
            time: "2025-01-01T00:00:01Z"
          - apiVersion: checks.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:keyed': {'k:{"name":"b"}': {.: {}, 'f:name': {}}}}}
            manager: u
            operation: Update
            time: "2025-01-01T00:00:04Z"
          name: x
          namespace: default
        spec:
          a: "2"
          box: {p: "1"}
          keyed: [{name: b}, {name: a, v: long}]
          plain: [{name: a, v: long}]
          t: long
