formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
crds: [../crds/tallys.rules.example.com.yaml]
scenarios:
- name: update-manager-cap
  about: The eleventh Update entry folds the two oldest into ancient-changes, which takes the time of the newer; Apply entries do not count.
  steps:
  - op: apply
    manager: a
    input: {apiVersion: rules.example.com/v1, kind: Tally, metadata: {name: x}, spec: {a: "1"}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Tally
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          name: x
          namespace: default
        spec: {a: "1"}
  - op: merge-patch
    manager: u01
    input: {spec: {k1: "1"}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Tally
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k1': {}}}
            manager: u01
            operation: Update
            time: "2025-01-01T00:00:02Z"
          name: x
          namespace: default
        spec: {a: "1", k1: "1"}
  - op: merge-patch
    manager: u02
    input: {spec: {k2: "1"}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Tally
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k1': {}}}
            manager: u01
            operation: Update
            time: "2025-01-01T00:00:02Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k2': {}}}
            manager: u02
            operation: Update
            time: "2025-01-01T00:00:03Z"
          name: x
          namespace: default
        spec: {a: "1", k1: "1", k2: "1"}
  - op: merge-patch
    manager: u03
    input: {spec: {k3: "1"}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Tally
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k1': {}}}
            manager: u01
            operation: Update
            time: "2025-01-01T00:00:02Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k2': {}}}
            manager: u02
            operation: Update
            time: "2025-01-01T00:00:03Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k3': {}}}
            manager: u03
            operation: Update
            time: "2025-01-01T00:00:04Z"
          name: x
          namespace: default
        spec: {a: "1", k1: "1", k2: "1", k3: "1"}
  - op: merge-patch
    manager: u04
    input: {spec: {k4: "1"}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Tally
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k1': {}}}
            manager: u01
            operation: Update
            time: "2025-01-01T00:00:02Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k2': {}}}
            manager: u02
            operation: Update
            time: "2025-01-01T00:00:03Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k3': {}}}
            manager: u03
            operation: Update
            time: "2025-01-01T00:00:04Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k4': {}}}
            manager: u04
            operation: Update
            time: "2025-01-01T00:00:05Z"
          name: x
          namespace: default
        spec: {a: "1", k1: "1", k2: "1", k3: "1", k4: "1"}
  - op: merge-patch
    manager: u05
    input: {spec: {k5: "1"}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Tally
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k1': {}}}
            manager: u01
            operation: Update
            time: "2025-01-01T00:00:02Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k2': {}}}
            manager: u02
            operation: Update
            time: "2025-01-01T00:00:03Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k3': {}}}
            manager: u03
            operation: Update
            time: "2025-01-01T00:00:04Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k4': {}}}
            manager: u04
            operation: Update
            time: "2025-01-01T00:00:05Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k5': {}}}
            manager: u05
            operation: Update
            time: "2025-01-01T00:00:06Z"
          name: x
          namespace: default
        spec: {a: "1", k1: "1", k2: "1", k3: "1", k4: "1", k5: "1"}
  - op: merge-patch
    manager: u06
    input: {spec: {k6: "1"}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Tally
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k1': {}}}
            manager: u01
            operation: Update
            time: "2025-01-01T00:00:02Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k2': {}}}
            manager: u02
            operation: Update
            time: "2025-01-01T00:00:03Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k3': {}}}
            manager: u03
            operation: Update
            time: "2025-01-01T00:00:04Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k4': {}}}
            manager: u04
            operation: Update
            time: "2025-01-01T00:00:05Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k5': {}}}
            manager: u05
            operation: Update
            time: "2025-01-01T00:00:06Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k6': {}}}
            manager: u06
            operation: Update
            time: "2025-01-01T00:00:07Z"
          name: x
          namespace: default
        spec: {a: "1", k1: "1", k2: "1", k3: "1", k4: "1", k5: "1", k6: "1"}
  - op: merge-patch
    manager: u07
    input: {spec: {k7: "1"}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Tally
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k1': {}}}
            manager: u01
            operation: Update
            time: "2025-01-01T00:00:02Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k2': {}}}
            manager: u02
            operation: Update
            time: "2025-01-01T00:00:03Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k3': {}}}
            manager: u03
            operation: Update
            time: "2025-01-01T00:00:04Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k4': {}}}
            manager: u04
            operation: Update
            time: "2025-01-01T00:00:05Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k5': {}}}
            manager: u05
            operation: Update
            time: "2025-01-01T00:00:06Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k6': {}}}
            manager: u06
            operation: Update
            time: "2025-01-01T00:00:07Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k7': {}}}
            manager: u07
            operation: Update
            time: "2025-01-01T00:00:08Z"
          name: x
          namespace: default
        spec: {a: "1", k1: "1", k2: "1", k3: "1", k4: "1", k5: "1", k6: "1", k7: "1"}
  - op: merge-patch
    manager: u08
    input: {spec: {k8: "1"}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Tally
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k1': {}}}
            manager: u01
            operation: Update
            time: "2025-01-01T00:00:02Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k2': {}}}
            manager: u02
            operation: Update
            time: "2025-01-01T00:00:03Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k3': {}}}
            manager: u03
            operation: Update
            time: "2025-01-01T00:00:04Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k4': {}}}
            manager: u04
            operation: Update
            time: "2025-01-01T00:00:05Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k5': {}}}
            manager: u05
            operation: Update
            time: "2025-01-01T00:00:06Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k6': {}}}
            manager: u06
            operation: Update
            time: "2025-01-01T00:00:07Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k7': {}}}
            manager: u07
            operation: Update
            time: "2025-01-01T00:00:08Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k8': {}}}
            manager: u08
            operation: Update
            time: "2025-01-01T00:00:09Z"
          name: x
          namespace: default
        spec: {a: "1", k1: "1", k2: "1", k3: "1", k4: "1", k5: "1", k6: "1", k7: "1", k8: "1"}
  - op: merge-patch
    manager: u09
    input: {spec: {k9: "1"}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Tally
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k1': {}}}
            manager: u01
            operation: Update
            time: "2025-01-01T00:00:02Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k2': {}}}
            manager: u02
            operation: Update
            time: "2025-01-01T00:00:03Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k3': {}}}
            manager: u03
            operation: Update
            time: "2025-01-01T00:00:04Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k4': {}}}
            manager: u04
            operation: Update
            time: "2025-01-01T00:00:05Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k5': {}}}
            manager: u05
            operation: Update
            time: "2025-01-01T00:00:06Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k6': {}}}
            manager: u06
            operation: Update
            time: "2025-01-01T00:00:07Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k7': {}}}
            manager: u07
            operation: Update
            time: "2025-01-01T00:00:08Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k8': {}}}
            manager: u08
            operation: Update
            time: "2025-01-01T00:00:09Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k9': {}}}
            manager: u09
            operation: Update
            time: "2025-01-01T00:00:10Z"
          name: x
          namespace: default
        spec: {a: "1", k1: "1", k2: "1", k3: "1", k4: "1", k5: "1", k6: "1", k7: "1", k8: "1", k9: "1"}
  - op: merge-patch
    manager: u10
    input: {spec: {k10: "1"}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Tally
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k1': {}}}
            manager: u01
            operation: Update
            time: "2025-01-01T00:00:02Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k2': {}}}
            manager: u02
            operation: Update
            time: "2025-01-01T00:00:03Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k3': {}}}
            manager: u03
            operation: Update
            time: "2025-01-01T00:00:04Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k4': {}}}
            manager: u04
            operation: Update
            time: "2025-01-01T00:00:05Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k5': {}}}
            manager: u05
            operation: Update
            time: "2025-01-01T00:00:06Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k6': {}}}
            manager: u06
            operation: Update
            time: "2025-01-01T00:00:07Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k7': {}}}
            manager: u07
            operation: Update
            time: "2025-01-01T00:00:08Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k8': {}}}
            manager: u08
            operation: Update
            time: "2025-01-01T00:00:09Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k9': {}}}
            manager: u09
            operation: Update
            time: "2025-01-01T00:00:10Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k10': {}}}
            manager: u10
            operation: Update
            time: "2025-01-01T00:00:11Z"
          name: x
          namespace: default
        spec: {a: "1", k1: "1", k10: "1", k2: "1", k3: "1", k4: "1", k5: "1", k6: "1", k7: "1", k8: "1", k9: "1"}
  - op: merge-patch
    manager: u11
    input: {spec: {k11: "1"}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Tally
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k1': {}, 'f:k2': {}}}
            manager: ancient-changes
            operation: Update
            time: "2025-01-01T00:00:03Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k3': {}}}
            manager: u03
            operation: Update
            time: "2025-01-01T00:00:04Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k4': {}}}
            manager: u04
            operation: Update
            time: "2025-01-01T00:00:05Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k5': {}}}
            manager: u05
            operation: Update
            time: "2025-01-01T00:00:06Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k6': {}}}
            manager: u06
            operation: Update
            time: "2025-01-01T00:00:07Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k7': {}}}
            manager: u07
            operation: Update
            time: "2025-01-01T00:00:08Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k8': {}}}
            manager: u08
            operation: Update
            time: "2025-01-01T00:00:09Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k9': {}}}
            manager: u09
            operation: Update
            time: "2025-01-01T00:00:10Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k10': {}}}
            manager: u10
            operation: Update
            time: "2025-01-01T00:00:11Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k11': {}}}
            manager: u11
            operation: Update
            time: "2025-01-01T00:00:12Z"
          name: x
          namespace: default
        spec:
          a: "1"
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
  - op: merge-patch
    manager: u12
    input: {spec: {k12: "1"}}
    expect:
      changed: true
      object:
        apiVersion: rules.example.com/v1
        kind: Tally
        metadata:
          managedFields:
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:a': {}}}
            manager: a
            operation: Apply
            time: "2025-01-01T00:00:01Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k1': {}, 'f:k2': {}, 'f:k3': {}}}
            manager: ancient-changes
            operation: Update
            time: "2025-01-01T00:00:04Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k4': {}}}
            manager: u04
            operation: Update
            time: "2025-01-01T00:00:05Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k5': {}}}
            manager: u05
            operation: Update
            time: "2025-01-01T00:00:06Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k6': {}}}
            manager: u06
            operation: Update
            time: "2025-01-01T00:00:07Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k7': {}}}
            manager: u07
            operation: Update
            time: "2025-01-01T00:00:08Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k8': {}}}
            manager: u08
            operation: Update
            time: "2025-01-01T00:00:09Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k9': {}}}
            manager: u09
            operation: Update
            time: "2025-01-01T00:00:10Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k10': {}}}
            manager: u10
            operation: Update
            time: "2025-01-01T00:00:11Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k11': {}}}
            manager: u11
            operation: Update
            time: "2025-01-01T00:00:12Z"
          - apiVersion: rules.example.com/v1
            fieldsType: FieldsV1
            fieldsV1: {'f:spec': {'f:k12': {}}}
            manager: u12
            operation: Update
            time: "2025-01-01T00:00:13Z"
          name: x
          namespace: default
        spec:
          a: "1"
          k1: "1"
          k10: "1"
          k11: "1"
          k12: "1"
          k2: "1"
          k3: "1"
          k4: "1"
          k5: "1"
          k6: "1"
          k7: "1"
          k8: "1"
          k9: "1"
  - op: apply
    manager: a
    input:
      apiVersion: rules.example.com/v1
      kind: Tally
      metadata: {name: x}
      spec: {a: "1", k1: "2"}
    expect:
      conflicts: [{field: .spec.k1, message: conflict with "ancient-changes" using rules.example.com/v1}]
      message: 'Apply failed with 1 conflict: conflict with "ancient-changes" using rules.example.com/v1: .spec.k1'
