formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: tls-secret-that-is-none
  about: A TLS Secret that holds no key pair is stored, with a warning.
  steps:
  - op: apply
    manager: ci
    dryRun: true
    input:
      apiVersion: v1
      kind: Secret
      metadata: {name: web}
      type: kubernetes.io/tls
      stringData: {tls.crt: x, tls.key: y}
    expect:
      object:
        kind: Secret
        apiVersion: v1
        metadata:
          name: web
          namespace: default
          managedFields:
          - manager: ci
            operation: Apply
            apiVersion: v1
            time: '2025-01-01T00:00:01Z'
            fieldsType: FieldsV1
            fieldsV1:
              f:stringData:
                f:tls.crt: {}
                f:tls.key: {}
              f:type: {}
        data: {tls.crt: eA==, tls.key: eQ==}
        type: kubernetes.io/tls
      warnings: ['tls: failed to find any PEM data in certificate input']
