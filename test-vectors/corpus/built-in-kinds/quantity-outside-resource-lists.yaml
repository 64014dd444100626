formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: quantity-outside-resource-lists
  about: Elsewhere a quantity keeps nine decimal places.
  steps:
  - op: apply
    manager: a
    input:
      apiVersion: v1
      kind: PodTemplate
      metadata: {name: x}
      template:
        metadata: {labels: {app: a}}
        spec:
          containers: [{name: c, image: 'i:1'}]
          volumes:
          - {name: v0, emptyDir: {sizeLimit: "1.500"}}
          - {name: v1, emptyDir: {sizeLimit: "1.5"}}
          - {name: v2, emptyDir: {sizeLimit: "+1"}}
          - {name: v3, emptyDir: {sizeLimit: "01"}}
          - {name: v4, emptyDir: {sizeLimit: "1E3"}}
          - {name: v5, emptyDir: {sizeLimit: "1e+3"}}
          - {name: v6, emptyDir: {sizeLimit: "1e4"}}
          - {name: v7, emptyDir: {sizeLimit: "12e-1"}}
          - {name: v8, emptyDir: {sizeLimit: 1Ki}}
          - {name: v9, emptyDir: {sizeLimit: +1Ki}}
          - {name: v10, emptyDir: {sizeLimit: 08Ki}}
          - {name: v11, emptyDir: {sizeLimit: 1.5Ki}}
          - {name: v12, emptyDir: {sizeLimit: 0.5Ki}}
          - {name: v13, emptyDir: {sizeLimit: 0.001Ki}}
          - {name: v14, emptyDir: {sizeLimit: "1000"}}
          - {name: v15, emptyDir: {sizeLimit: 1023Ki}}
          - {name: v16, emptyDir: {sizeLimit: 1024Ki}}
          - {name: v17, emptyDir: {sizeLimit: 1Ei}}
          - {name: v18, emptyDir: {sizeLimit: 9Ei}}
          - {name: v19, emptyDir: {sizeLimit: 1000E}}
          - {name: v20, emptyDir: {sizeLimit: 100m}}
          - {name: v21, emptyDir: {sizeLimit: 1000m}}
          - {name: v22, emptyDir: {sizeLimit: 1n}}
          - {name: v23, emptyDir: {sizeLimit: 1500u}}
          - {name: v24, emptyDir: {sizeLimit: "0.0001"}}
          - {name: v25, emptyDir: {sizeLimit: "0"}}
          - {name: v26, emptyDir: {sizeLimit: 0Gi}}
          - {name: v27, emptyDir: {sizeLimit: "0.0"}}
          - {name: v28, emptyDir: {sizeLimit: ".5"}}
          - {name: v29, emptyDir: {sizeLimit: "5."}}
          - {name: v30, emptyDir: {sizeLimit: 1k}}
          - {name: v31, emptyDir: {sizeLimit: 1.000k}}
          - {name: v32, emptyDir: {sizeLimit: "123456789012345678901"}}
          - {name: v33, emptyDir: {sizeLimit: ' 1 '}}
          - {name: v34, emptyDir: {sizeLimit: 1.5}}
          - {name: v35, emptyDir: {sizeLimit: 1.0e+21}}
          - {name: v36, emptyDir: {sizeLimit: 1.29e+8}}
          - {name: v37, emptyDir: {sizeLimit: "129e6"}}
          - {name: v38, emptyDir: {sizeLimit: 1.001Gi}}
          - {name: v39, emptyDir: {sizeLimit: 100Mi}}
          - {name: v40, emptyDir: {sizeLimit: 2048M}}
          - {name: v41, emptyDir: {sizeLimit: 1000.250Gi}}
          - {name: v42, emptyDir: {sizeLimit: +1000m}}
          - {name: v43, emptyDir: {sizeLimit: 0.250Mi}}
          - {name: v44, emptyDir: {sizeLimit: +0.1234Gi}}
          - {name: v45, emptyDir: {sizeLimit: 007Pi}}
          - {name: v46, emptyDir: {sizeLimit: "12"}}
          - {name: v47, emptyDir: {sizeLimit: "007.001"}}
          - {name: v48, emptyDir: {sizeLimit: 007Mi}}
          - {name: v49, emptyDir: {sizeLimit: +0.001k}}
          - {name: v50, emptyDir: {sizeLimit: 1000.001k}}
          - {name: v51, emptyDir: {sizeLimit: 1.1234k}}
          - {name: v52, emptyDir: {sizeLimit: 12Mi}}
          - {name: v53, emptyDir: {sizeLimit: +007u}}
          - {name: v54, emptyDir: {sizeLimit: +007.5m}}
          - {name: v55, emptyDir: {sizeLimit: "+12.1234e-3"}}
          - {name: v56, emptyDir: {sizeLimit: "+1000.001e2"}}
          - {name: v57, emptyDir: {sizeLimit: 12.5Pi}}
          - {name: v58, emptyDir: {sizeLimit: 2048.250Pi}}
          - {name: v59, emptyDir: {sizeLimit: "1000e-3"}}
    expect:
      changed: true
      object:
        kind: PodTemplate
        apiVersion: v1
        metadata:
          name: x
          namespace: default
          managedFields:
          - manager: a
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:template:
                f:metadata: {'f:labels': {'f:app': {}}}
                f:spec:
                  f:containers: {'k:{"name":"c"}': {.: {}, 'f:image': {}, 'f:name': {}}}
                  f:volumes:
                    k:{"name":"v0"}: {.: {}, 'f:emptyDir': {'f:sizeLimit': {}}, 'f:name': {}}
                    k:{"name":"v1"}: {.: {}, 'f:emptyDir': {'f:sizeLimit': {}}, 'f:name': {}}
                    k:{"name":"v10"}: {.: {}, 'f:emptyDir': {'f:sizeLimit': {}}, 'f:name': {}}
                    k:{"name":"v11"}: {.: {}, 'f:emptyDir': {'f:sizeLimit': {}}, 'f:name': {}}
                    k:{"name":"v12"}: {.: {}, 'f:emptyDir': {'f:sizeLimit': {}}, 'f:name': {}}
                    k:{"name":"v13"}: {.: {}, 'f:emptyDir': {'f:sizeLimit': {}}, 'f:name': {}}
                    k:{"name":"v14"}: {.: {}, 'f:emptyDir': {'f:sizeLimit': {}}, 'f:name': {}}
                    k:{"name":"v15"}: {.: {}, 'f:emptyDir': {'f:sizeLimit': {}}, 'f:name': {}}
                    k:{"name":"v16"}: {.: {}, 'f:emptyDir': {'f:sizeLimit': {}}, 'f:name': {}}
                    k:{"name":"v17"}: {.: {}, 'f:emptyDir': {'f:sizeLimit': {}}, 'f:name': {}}
                    k:{"name":"v18"}: {.: {}, 'f:emptyDir': {'f:sizeLimit': {}}, 'f:name': {}}
                    k:{"name":"v19"}: {.: {}, 'f:emptyDir': {'f:sizeLimit': {}}, 'f:name': {}}
                    k:{"name":"v2"}: {.: {}, 'f:emptyDir': {'f:sizeLimit': {}}, 'f:name': {}}
                    k:{"name":"v20"}: {.: {}, 'f:emptyDir': {'f:sizeLimit': {}}, 'f:name': {}}
                    k:{"name":"v21"}: {.: {}, 'f:emptyDir': {'f:sizeLimit': {}}, 'f:name': {}}
                    k:{"name":"v22"}: {.: {}, 'f:emptyDir': {'f:sizeLimit': {}}, 'f:name': {}}
                    k:{"name":"v23"}: {.: {}, 'f:emptyDir': {'f:sizeLimit': {}}, 'f:name': {}}
                    k:{"name":"v24"}: {.: {}, 'f:emptyDir': {'f:sizeLimit': {}}, 'f:name': {}}
                    k:{"name":"v25"}: {.: {}, 'f:emptyDir': {'f:sizeLimit': {}}, 'f:name': {}}
                    k:{"name":"v26"}: {.: {}, 'f:emptyDir': {'f:sizeLimit': {}}, 'f:name': {}}
                    k:{"name":"v27"}: {.: {}, 'f:emptyDir': {'f:sizeLimit': {}}, 'f:name': {}}
                    k:{"name":"v28"}: {.: {}, 'f:emptyDir': {'f:sizeLimit': {}}, 'f:name': {}}
                    k:{"name":"v29"}: {.: {}, 'f:emptyDir': {'f:sizeLimit': {}}, 'f:name': {}}
                    k:{"name":"v3"}: {.: {}, 'f:emptyDir': {'f:sizeLimit': {}}, 'f:name': {}}
                    k:{"name":"v30"}: {.: {}, 'f:emptyDir': {'f:sizeLimit': {}}, 'f:name': {}}
                    k:{"name":"v31"}: {.: {}, 'f:emptyDir': {'f:sizeLimit': {}}, 'f:name': {}}
                    k:{"name":"v32"}: {.: {}, 'f:emptyDir': {'f:sizeLimit': {}}, 'f:name': {}}
                    k:{"name":"v33"}: {.: {}, 'f:emptyDir': {'f:sizeLimit': {}}, 'f:name': {}}
                    k:{"name":"v34"}: {.: {}, 'f:emptyDir': {'f:sizeLimit': {}}, 'f:name': {}}
                    k:{"name":"v35"}: {.: {}, 'f:emptyDir': {'f:sizeLimit': {}}, 'f:name': {}}
                    k:{"name":"v36"}: {.: {}, 'f:emptyDir': {'f:sizeLimit': {}}, 'f:name': {}}
                    k:{"name":"v37"}: {.: {}, 'f:emptyDir': {'f:sizeLimit': {}}, 'f:name': {}}
                    k:{"name":"v38"}: {.: {}, 'f:emptyDir': {'f:sizeLimit': {}}, 'f:name': {}}
                    k:{"name":"v39"}: {.: {}, 'f:emptyDir': {'f:sizeLimit': {}}, 'f:name': {}}
                    k:{"name":"v4"}: {.: {}, 'f:emptyDir': {'f:sizeLimit': {}}, 'f:name': {}}
                    k:{"name":"v40"}: {.: {}, 'f:emptyDir': {'f:sizeLimit': {}}, 'f:name': {}}
                    k:{"name":"v41"}: {.: {}, 'f:emptyDir': {'f:sizeLimit': {}}, 'f:name': {}}
                    k:{"name":"v42"}: {.: {}, 'f:emptyDir': {'f:sizeLimit': {}}, 'f:name': {}}
                    k:{"name":"v43"}: {.: {}, 'f:emptyDir': {'f:sizeLimit': {}}, 'f:name': {}}
                    k:{"name":"v44"}: {.: {}, 'f:emptyDir': {'f:sizeLimit': {}}, 'f:name': {}}
                    k:{"name":"v45"}: {.: {}, 'f:emptyDir': {'f:sizeLimit': {}}, 'f:name': {}}
                    k:{"name":"v46"}: {.: {}, 'f:emptyDir': {'f:sizeLimit': {}}, 'f:name': {}}
                    k:{"name":"v47"}: {.: {}, 'f:emptyDir': {'f:sizeLimit': {}}, 'f:name': {}}
                    k:{"name":"v48"}: {.: {}, 'f:emptyDir': {'f:sizeLimit': {}}, 'f:name': {}}
                    k:{"name":"v49"}: {.: {}, 'f:emptyDir': {'f:sizeLimit': {}}, 'f:name': {}}
                    k:{"name":"v5"}: {.: {}, 'f:emptyDir': {'f:sizeLimit': {}}, 'f:name': {}}
                    k:{"name":"v50"}: {.: {}, 'f:emptyDir': {'f:sizeLimit': {}}, 'f:name': {}}
                    k:{"name":"v51"}: {.: {}, 'f:emptyDir': {'f:sizeLimit': {}}, 'f:name': {}}
                    k:{"name":"v52"}: {.: {}, 'f:emptyDir': {'f:sizeLimit': {}}, 'f:name': {}}
                    k:{"name":"v53"}: {.: {}, 'f:emptyDir': {'f:sizeLimit': {}}, 'f:name': {}}
                    k:{"name":"v54"}: {.: {}, 'f:emptyDir': {'f:sizeLimit': {}}, 'f:name': {}}
                    k:{"name":"v55"}: {.: {}, 'f:emptyDir': {'f:sizeLimit': {}}, 'f:name': {}}
                    k:{"name":"v56"}: {.: {}, 'f:emptyDir': {'f:sizeLimit': {}}, 'f:name': {}}
                    k:{"name":"v57"}: {.: {}, 'f:emptyDir': {'f:sizeLimit': {}}, 'f:name': {}}
                    k:{"name":"v58"}: {.: {}, 'f:emptyDir': {'f:sizeLimit': {}}, 'f:name': {}}
                    k:{"name":"v59"}: {.: {}, 'f:emptyDir': {'f:sizeLimit': {}}, 'f:name': {}}
                    k:{"name":"v6"}: {.: {}, 'f:emptyDir': {'f:sizeLimit': {}}, 'f:name': {}}
                    k:{"name":"v7"}: {.: {}, 'f:emptyDir': {'f:sizeLimit': {}}, 'f:name': {}}
                    k:{"name":"v8"}: {.: {}, 'f:emptyDir': {'f:sizeLimit': {}}, 'f:name': {}}
                    k:{"name":"v9"}: {.: {}, 'f:emptyDir': {'f:sizeLimit': {}}, 'f:name': {}}
        template:
          metadata: {labels: {app: a}}
          spec:
            volumes:
            - {name: v0, emptyDir: {sizeLimit: "1.500"}}
            - {name: v1, emptyDir: {sizeLimit: 1500m}}
            - {name: v2, emptyDir: {sizeLimit: "+1"}}
            - {name: v3, emptyDir: {sizeLimit: "01"}}
            - {name: v4, emptyDir: {sizeLimit: "1E3"}}
            - {name: v5, emptyDir: {sizeLimit: "1e+3"}}
            - {name: v6, emptyDir: {sizeLimit: "10e3"}}
            - {name: v7, emptyDir: {sizeLimit: "1200e-3"}}
            - {name: v8, emptyDir: {sizeLimit: 1Ki}}
            - {name: v9, emptyDir: {sizeLimit: +1Ki}}
            - {name: v10, emptyDir: {sizeLimit: 8Ki}}
            - {name: v11, emptyDir: {sizeLimit: "1536"}}
            - {name: v12, emptyDir: {sizeLimit: "512"}}
            - {name: v13, emptyDir: {sizeLimit: 1024m}}
            - {name: v14, emptyDir: {sizeLimit: 1k}}
            - {name: v15, emptyDir: {sizeLimit: 1023Ki}}
            - {name: v16, emptyDir: {sizeLimit: 1Mi}}
            - {name: v17, emptyDir: {sizeLimit: 1Ei}}
            - {name: v18, emptyDir: {sizeLimit: "9223372036854775807"}}
            - {name: v19, emptyDir: {sizeLimit: "1"}}
            - {name: v20, emptyDir: {sizeLimit: 100m}}
            - {name: v21, emptyDir: {sizeLimit: "1"}}
            - {name: v22, emptyDir: {sizeLimit: 1n}}
            - {name: v23, emptyDir: {sizeLimit: 1500u}}
            - {name: v24, emptyDir: {sizeLimit: 100u}}
            - {name: v25, emptyDir: {sizeLimit: "0"}}
            - {name: v26, emptyDir: {sizeLimit: "0"}}
            - {name: v27, emptyDir: {sizeLimit: "0"}}
            - {name: v28, emptyDir: {sizeLimit: 500m}}
            - {name: v29, emptyDir: {sizeLimit: "5."}}
            - {name: v30, emptyDir: {sizeLimit: 1k}}
            - {name: v31, emptyDir: {sizeLimit: 1k}}
            - {name: v32, emptyDir: {sizeLimit: "123456789012345678901"}}
            - {name: v33, emptyDir: {sizeLimit: "1"}}
            - {name: v34, emptyDir: {sizeLimit: 1500m}}
            - {name: v35, emptyDir: {sizeLimit: "1e+21"}}
            - {name: v36, emptyDir: {sizeLimit: 129M}}
            - {name: v37, emptyDir: {sizeLimit: "129e6"}}
            - {name: v38, emptyDir: {sizeLimit: 1074815565824m}}
            - {name: v39, emptyDir: {sizeLimit: 100Mi}}
            - {name: v40, emptyDir: {sizeLimit: 2048M}}
            - {name: v41, emptyDir: {sizeLimit: 1024256Mi}}
            - {name: v42, emptyDir: {sizeLimit: "1"}}
            - {name: v43, emptyDir: {sizeLimit: 256Ki}}
            - {name: v44, emptyDir: {sizeLimit: 132499741081600u}}
            - {name: v45, emptyDir: {sizeLimit: 7Pi}}
            - {name: v46, emptyDir: {sizeLimit: "12"}}
            - {name: v47, emptyDir: {sizeLimit: "007.001"}}
            - {name: v48, emptyDir: {sizeLimit: 007Mi}}
            - {name: v49, emptyDir: {sizeLimit: "1"}}
            - {name: v50, emptyDir: {sizeLimit: 1000.001k}}
            - {name: v51, emptyDir: {sizeLimit: 1123400m}}
            - {name: v52, emptyDir: {sizeLimit: 12Mi}}
            - {name: v53, emptyDir: {sizeLimit: +007u}}
            - {name: v54, emptyDir: {sizeLimit: 7500u}}
            - {name: v55, emptyDir: {sizeLimit: "12123400e-9"}}
            - {name: v56, emptyDir: {sizeLimit: "100000100e-3"}}
            - {name: v57, emptyDir: {sizeLimit: 12800Ti}}
            - {name: v58, emptyDir: {sizeLimit: 2097408Ti}}
            - {name: v59, emptyDir: {sizeLimit: "1"}}
            containers:
            - name: c
              image: i:1
              resources: {}
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
              imagePullPolicy: IfNotPresent
            restartPolicy: Always
            terminationGracePeriodSeconds: 30
            dnsPolicy: ClusterFirst
            securityContext: {}
            schedulerName: default-scheduler
