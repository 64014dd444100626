formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: pinned-version
  about: A version label keeps the controls of that release. In 1.21 no capability had to be dropped.
  steps:
  - op: apply
    manager: ci
    dryRun: true
    cluster:
    - {apiVersion: v1, kind: Namespace, metadata: {name: default, labels: {pod-security.kubernetes.io/enforce: restricted, pod-security.kubernetes.io/enforce-version: v1.21}}}
    input: {apiVersion: v1, kind: Pod, metadata: {name: web}, spec: {containers: [{name: web, image: web, securityContext: {allowPrivilegeEscalation: false, runAsNonRoot: true, seccompProfile: {type: RuntimeDefault}}}]}}
    expect:
      warnings: []
      object:
        kind: Pod
        apiVersion: v1
        metadata:
          name: web
          namespace: default
          managedFields:
          - manager: ci
            operation: Apply
            apiVersion: v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:containers:
                  k:{"name":"web"}:
                    .: {}
                    f:image: {}
                    f:name: {}
                    f:securityContext: {'f:allowPrivilegeEscalation': {}, 'f:runAsNonRoot': {}, 'f:seccompProfile': {'f:type': {}}}
        spec:
          containers:
          - name: web
            image: web
            resources: {}
            terminationMessagePath: /dev/termination-log
            terminationMessagePolicy: File
            imagePullPolicy: Always
            securityContext: {runAsNonRoot: true, allowPrivilegeEscalation: false, seccompProfile: {type: RuntimeDefault}}
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
          dnsPolicy: ClusterFirst
          securityContext: {}
          schedulerName: default-scheduler
          tolerations:
          - key: node.kubernetes.io/not-ready
            operator: Exists
            effect: NoExecute
            tolerationSeconds: 300
          - key: node.kubernetes.io/unreachable
            operator: Exists
            effect: NoExecute
            tolerationSeconds: 300
          priority: 0
          enableServiceLinks: true
          preemptionPolicy: PreemptLowerPriority
        status: {phase: Pending, qosClass: BestEffort}
  - op: apply
    manager: ci
    dryRun: true
    input: {apiVersion: v1, kind: Pod, metadata: {name: web}, spec: {containers: [{name: web, image: web}]}}
    expect:
      error:
        code: 403
        message: 'pods "web" is forbidden: violates PodSecurity "restricted:v1.21": allowPrivilegeEscalation != false (container "web" must set securityContext.allowPrivilegeEscalation=false), runAsNonRoot != true (pod or container "web" must set securityContext.runAsNonRoot=true), seccompProfile (pod or container "web" must set securityContext.seccompProfile.type to "RuntimeDefault" or "Localhost")'
