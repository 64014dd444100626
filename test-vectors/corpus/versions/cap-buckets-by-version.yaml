formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/twins.rules.example.com.yaml]
scenarios:
- name: cap-buckets-by-version
  about: 'Folding is per apiVersion: the oldest entry of a version is passed over until a second one of that version is reached; the bucket forgets the subresource; a bucket that is not the oldest of its version is lost.'
  steps:
  - op: create
    manager: u
    input:
      apiVersion: rules.example.com/v1
      kind: Twin
      metadata:
        name: x
        labels:
          k1: "1"
          k2: "1"
          k3: "1"
          k4: "1"
          k5: "1"
          k6: "1"
          k7: "1"
          k8: "1"
          k9: "1"
          k10: "1"
          k11: "1"
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Twin
        metadata:
          labels:
            k1: "1"
            k10: "1"
            k11: "1"
            k2: "1"
            k3: "1"
            k4: "1"
            k5: "1"
            k6: "1"
            k7: "1"
            k8: "1"
            k9: "1"
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1:
              f:metadata:
                f:labels:
                  .: {}
                  f:k1: {}
                  f:k10: {}
                  f:k11: {}
                  f:k2: {}
                  f:k3: {}
                  f:k4: {}
                  f:k5: {}
                  f:k6: {}
                  f:k7: {}
                  f:k8: {}
                  f:k9: {}
            manager: u
            operation: Update
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
  - op: merge-patch
    manager: u
    input:
      metadata:
        managedFields:
        - manager: u01
          operation: Update
          apiVersion: rules.example.com/v2
          fieldsType: FieldsV1
          fieldsV1: {'f:metadata': {'f:labels': {'f:k1': {}}}}
        - manager: u02
          operation: Update
          apiVersion: rules.example.com/v1
          fieldsType: FieldsV1
          fieldsV1: {'f:metadata': {'f:labels': {'f:k2': {}}}}
          subresource: status
        - manager: u03
          operation: Update
          apiVersion: rules.example.com/v1
          fieldsType: FieldsV1
          fieldsV1: {'f:metadata': {'f:labels': {'f:k3': {}}}}
          time: "2025-01-01T00:00:00Z"
        - manager: u04
          operation: Update
          apiVersion: rules.example.com/v1
          fieldsType: FieldsV1
          fieldsV1: {'f:metadata': {'f:labels': {'f:k4': {}}}}
          time: "2025-01-01T00:00:00Z"
        - manager: u05
          operation: Update
          apiVersion: rules.example.com/v1
          fieldsType: FieldsV1
          fieldsV1: {'f:metadata': {'f:labels': {'f:k5': {}}}}
          time: "2025-01-01T00:00:00Z"
        - manager: u06
          operation: Update
          apiVersion: rules.example.com/v1
          fieldsType: FieldsV1
          fieldsV1: {'f:metadata': {'f:labels': {'f:k6': {}}}}
          time: "2025-01-01T00:00:00Z"
        - manager: u07
          operation: Update
          apiVersion: rules.example.com/v1
          fieldsType: FieldsV1
          fieldsV1: {'f:metadata': {'f:labels': {'f:k7': {}}}}
          time: "2025-01-01T00:00:00Z"
        - manager: u08
          operation: Update
          apiVersion: rules.example.com/v1
          fieldsType: FieldsV1
          fieldsV1: {'f:metadata': {'f:labels': {'f:k8': {}}}}
          time: "2025-01-01T00:00:00Z"
        - manager: u09
          operation: Update
          apiVersion: rules.example.com/v1
          fieldsType: FieldsV1
          fieldsV1: {'f:metadata': {'f:labels': {'f:k9': {}}}}
          time: "2025-01-01T00:00:00Z"
        - manager: u10
          operation: Update
          apiVersion: rules.example.com/v1
          fieldsType: FieldsV1
          fieldsV1: {'f:metadata': {'f:labels': {'f:k10': {}}}}
          time: "2025-01-01T00:00:00Z"
        - manager: u11
          operation: Update
          apiVersion: rules.example.com/v1
          fieldsType: FieldsV1
          fieldsV1: {'f:metadata': {'f:labels': {'f:k11': {}}}}
          time: "2025-01-01T00:00:00Z"
    apiVersion: rules.example.com/v1
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Twin
        metadata:
          labels:
            k1: "1"
            k10: "1"
            k11: "1"
            k2: "1"
            k3: "1"
            k4: "1"
            k5: "1"
            k6: "1"
            k7: "1"
            k8: "1"
            k9: "1"
          managedFields:
          - apiVersion: rules.example.com/v2
            fieldsType: FieldsV1
            fieldsV1: {'f:metadata': {'f:labels': {'f:k1': {}}}}
            manager: u01
            operation: Update
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:metadata': {'f:labels': {'f:k2': {}, 'f:k3': {}}}}
            manager: ancient-changes
            operation: Update
            time: "2025-01-01T00:00:00Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:metadata': {'f:labels': {'f:k4': {}}}}
            manager: u04
            operation: Update
            time: "2025-01-01T00:00:00Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:metadata': {'f:labels': {'f:k5': {}}}}
            manager: u05
            operation: Update
            time: "2025-01-01T00:00:00Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:metadata': {'f:labels': {'f:k6': {}}}}
            manager: u06
            operation: Update
            time: "2025-01-01T00:00:00Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:metadata': {'f:labels': {'f:k7': {}}}}
            manager: u07
            operation: Update
            time: "2025-01-01T00:00:00Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:metadata': {'f:labels': {'f:k8': {}}}}
            manager: u08
            operation: Update
            time: "2025-01-01T00:00:00Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:metadata': {'f:labels': {'f:k9': {}}}}
            manager: u09
            operation: Update
            time: "2025-01-01T00:00:00Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:metadata': {'f:labels': {'f:k10': {}}}}
            manager: u10
            operation: Update
            time: "2025-01-01T00:00:00Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:metadata': {'f:labels': {'f:k11': {}}}}
            manager: u11
            operation: Update
            time: "2025-01-01T00:00:00Z"
          name: x
          namespace: default
  - op: merge-patch
    manager: u
    input:
      metadata:
        managedFields:
        - manager: u01
          operation: Update
          apiVersion: rules.example.com/v1
          fieldsType: FieldsV1
          fieldsV1: {'f:metadata': {'f:labels': {'f:k1': {}}}}
        - manager: ancient-changes
          operation: Update
          apiVersion: rules.example.com/v1
          fieldsType: FieldsV1
          fieldsV1: {'f:metadata': {'f:labels': {'f:k2': {}}}}
          time: "2025-01-01T00:00:00Z"
        - manager: u03
          operation: Update
          apiVersion: rules.example.com/v1
          fieldsType: FieldsV1
          fieldsV1: {'f:metadata': {'f:labels': {'f:k3': {}}}}
          time: "2025-01-01T00:00:00Z"
        - manager: u04
          operation: Update
          apiVersion: rules.example.com/v1
          fieldsType: FieldsV1
          fieldsV1: {'f:metadata': {'f:labels': {'f:k4': {}}}}
          time: "2025-01-01T00:00:00Z"
        - manager: u05
          operation: Update
          apiVersion: rules.example.com/v1
          fieldsType: FieldsV1
          fieldsV1: {'f:metadata': {'f:labels': {'f:k5': {}}}}
          time: "2025-01-01T00:00:00Z"
        - manager: u06
          operation: Update
          apiVersion: rules.example.com/v1
          fieldsType: FieldsV1
          fieldsV1: {'f:metadata': {'f:labels': {'f:k6': {}}}}
          time: "2025-01-01T00:00:00Z"
        - manager: u07
          operation: Update
          apiVersion: rules.example.com/v1
          fieldsType: FieldsV1
          fieldsV1: {'f:metadata': {'f:labels': {'f:k7': {}}}}
          time: "2025-01-01T00:00:00Z"
        - manager: u08
          operation: Update
          apiVersion: rules.example.com/v1
          fieldsType: FieldsV1
          fieldsV1: {'f:metadata': {'f:labels': {'f:k8': {}}}}
          time: "2025-01-01T00:00:00Z"
        - manager: u09
          operation: Update
          apiVersion: rules.example.com/v1
          fieldsType: FieldsV1
          fieldsV1: {'f:metadata': {'f:labels': {'f:k9': {}}}}
          time: "2025-01-01T00:00:00Z"
        - manager: u10
          operation: Update
          apiVersion: rules.example.com/v1
          fieldsType: FieldsV1
          fieldsV1: {'f:metadata': {'f:labels': {'f:k10': {}}}}
          time: "2025-01-01T00:00:00Z"
        - manager: u11
          operation: Update
          apiVersion: rules.example.com/v1
          fieldsType: FieldsV1
          fieldsV1: {'f:metadata': {'f:labels': {'f:k11': {}}}}
          time: "2025-01-01T00:00:00Z"
    apiVersion: rules.example.com/v1
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Twin
        metadata:
          labels:
            k1: "1"
            k10: "1"
            k11: "1"
            k2: "1"
            k3: "1"
            k4: "1"
            k5: "1"
            k6: "1"
            k7: "1"
            k8: "1"
            k9: "1"
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:metadata': {'f:labels': {'f:k1': {}}}}
            manager: u01
            operation: Update
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:metadata': {'f:labels': {'f:k3': {}}}}
            manager: u03
            operation: Update
            time: "2025-01-01T00:00:00Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:metadata': {'f:labels': {'f:k4': {}}}}
            manager: u04
            operation: Update
            time: "2025-01-01T00:00:00Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:metadata': {'f:labels': {'f:k5': {}}}}
            manager: u05
            operation: Update
            time: "2025-01-01T00:00:00Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:metadata': {'f:labels': {'f:k6': {}}}}
            manager: u06
            operation: Update
            time: "2025-01-01T00:00:00Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:metadata': {'f:labels': {'f:k7': {}}}}
            manager: u07
            operation: Update
            time: "2025-01-01T00:00:00Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:metadata': {'f:labels': {'f:k8': {}}}}
            manager: u08
            operation: Update
            time: "2025-01-01T00:00:00Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:metadata': {'f:labels': {'f:k9': {}}}}
            manager: u09
            operation: Update
            time: "2025-01-01T00:00:00Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:metadata': {'f:labels': {'f:k10': {}}}}
            manager: u10
            operation: Update
            time: "2025-01-01T00:00:00Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:metadata': {'f:labels': {'f:k11': {}}}}
            manager: u11
            operation: Update
            time: "2025-01-01T00:00:00Z"
          name: x
          namespace: default
