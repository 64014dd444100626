formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/widgets.rules.example.com.yaml]
scenarios:
- name: key-escaping
  about: 'Values in k: and v: are JSON with HTML escapes; f: names are raw; conflicts print strings in another quoting.'
  steps:
  - op: apply
    manager: a
    input:
      apiVersion: rules.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec:
        items:
        - {name: a<b>&c, v: "1"}
        - {name: q"\/, v: "1"}
        - {name: "t\t\n\r\b\f\x01\x7f", v: "1"}
        - {name: "é\_\L", v: "1"}
        tags: [a<b>&c, q"\/, "t\t\n\r\b\f\x01\x7f", "é\_\L"]
        data: {a<b."c: "1", .: "1", ? "" : "1"}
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
                f:data: {'f:': {}, 'f:.': {}, 'f:a<b."c': {}}
                f:items:
                  k:{"name":"a\u003cb\u003e\u0026c"}: {.: {}, 'f:name': {}, 'f:v': {}}
                  k:{"name":"q\"\\/"}: {.: {}, 'f:name': {}, 'f:v': {}}
                  "k:{\"name\":\"t\\t\\n\\r\\u0008\\u000c\\u0001\x7f\"}": {.: {}, 'f:name': {}, 'f:v': {}}
                  k:{"name":"é \u2028"}: {.: {}, 'f:name': {}, 'f:v': {}}
                f:tags:
                  v:"a\u003cb\u003e\u0026c": {}
                  v:"q\"\\/": {}
                  "v:\"t\\t\\n\\r\\u0008\\u000c\\u0001\x7f\"": {}
                  v:"é \u2028": {}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec:
          data: {? "" : "1", .: "1", a<b."c: "1"}
          items:
          - {name: a<b>&c, v: "1"}
          - {name: q"\/, v: "1"}
          - {name: "t\t\n\r\b\f\x01\x7f", v: "1"}
          - {name: "é\_\L", v: "1"}
          tags: [a<b>&c, q"\/, "t\t\n\r\b\f\x01\x7f", "é\_\L"]
  - op: apply
    manager: b
    input:
      apiVersion: rules.example.com/v1
      kind: Widget
      metadata: {name: x}
      spec:
        items:
        - {name: a<b>&c, v: "2"}
        - {name: q"\/, v: "2"}
        - {name: "t\t\n\r\b\f\x01\x7f", v: "2"}
        - {name: "é\_\L", v: "2"}
        data: {a<b."c: "2", .: "2", ? "" : "2"}
    expect:
      conflicts:
      - {field: .spec.data., message: conflict with "a"}
      - {field: .spec.data.., message: conflict with "a"}
      - {field: .spec.data.a<b."c, message: conflict with "a"}
      - {field: '.spec.items[name="a<b>&c"].v', message: conflict with "a"}
      - {field: '.spec.items[name="q\"\\/"].v', message: conflict with "a"}
      - {field: '.spec.items[name="t\t\n\r\b\f\x01\x7f"].v', message: conflict with "a"}
      - {field: '.spec.items[name="é\u00a0\u2028"].v', message: conflict with "a"}
      message: |-
        Apply failed with 7 conflicts: conflicts with "a":
        - .spec.data.
        - .spec.data..
        - .spec.data.a<b."c
        - .spec.items[name="a<b>&c"].v
        - .spec.items[name="q\"\\/"].v
        - .spec.items[name="t\t\n\r\b\f\x01\x7f"].v
        - .spec.items[name="é\u00a0\u2028"].v
