formatVersion: 1
recordedFrom: kube-apiserver v1.34.3
scenarios:
- name: job-template
  about: A template is immutable, but for scheduling while the Job is suspended.
  ignore:
  - /metadata/labels/controller-uid
  - /metadata/labels/batch.kubernetes.io~1controller-uid
  - /spec/template/metadata/labels/controller-uid
  - /spec/template/metadata/labels/batch.kubernetes.io~1controller-uid
  - /spec/selector/matchLabels/controller-uid
  - /spec/selector/matchLabels/batch.kubernetes.io~1controller-uid
  steps:
  - op: apply
    manager: a
    input:
      apiVersion: batch/v1
      kind: Job
      metadata: {name: x}
      spec:
        template:
          metadata: {labels: {a: b}}
          spec: {containers: [{name: c, image: 'i:1'}], restartPolicy: Never}
        suspend: true
    expect:
      changed: true
      object:
        kind: Job
        apiVersion: batch/v1
        metadata:
          name: x
          namespace: default
          labels:
            a: b
            batch.kubernetes.io/controller-uid: edd68132-257e-4cde-8c7a-023daf15dcbd
            batch.kubernetes.io/job-name: x
            controller-uid: edd68132-257e-4cde-8c7a-023daf15dcbd
            job-name: x
          managedFields:
          - manager: a
            operation: Apply
            apiVersion: batch/v1
            time: "2025-01-01T00:00:01Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:suspend: {}
                f:template:
                  f:metadata: {'f:labels': {'f:a': {}}}
                  f:spec: {'f:containers': {'k:{"name":"c"}': {.: {}, 'f:image': {}, 'f:name': {}}}, 'f:restartPolicy': {}}
        spec:
          parallelism: 1
          completions: 1
          backoffLimit: 6
          selector: {matchLabels: {batch.kubernetes.io/controller-uid: edd68132-257e-4cde-8c7a-023daf15dcbd}}
          manualSelector: false
          template:
            metadata:
              labels:
                a: b
                batch.kubernetes.io/controller-uid: edd68132-257e-4cde-8c7a-023daf15dcbd
                batch.kubernetes.io/job-name: x
                controller-uid: edd68132-257e-4cde-8c7a-023daf15dcbd
                job-name: x
            spec:
              containers:
              - name: c
                image: i:1
                resources: {}
                terminationMessagePath: /dev/termination-log
                terminationMessagePolicy: File
                imagePullPolicy: IfNotPresent
              restartPolicy: Never
              terminationGracePeriodSeconds: 30
              dnsPolicy: ClusterFirst
              securityContext: {}
              schedulerName: default-scheduler
          completionMode: NonIndexed
          suspend: true
          podReplacementPolicy: TerminatingOrFailed
        status: {}
  - op: apply
    manager: a
    input:
      apiVersion: batch/v1
      kind: Job
      metadata: {name: x}
      spec:
        template:
          metadata: {labels: {a: b}}
          spec: {containers: [{name: c, image: 'i:1'}], restartPolicy: Never, nodeSelector: {a: b}}
        suspend: true
    expect:
      changed: true
      object:
        kind: Job
        apiVersion: batch/v1
        metadata:
          name: x
          namespace: default
          labels:
            a: b
            batch.kubernetes.io/controller-uid: edd68132-257e-4cde-8c7a-023daf15dcbd
            batch.kubernetes.io/job-name: x
            controller-uid: edd68132-257e-4cde-8c7a-023daf15dcbd
            job-name: x
          managedFields:
          - manager: a
            operation: Apply
            apiVersion: batch/v1
            time: "2025-01-01T00:00:02Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:suspend: {}
                f:template:
                  f:metadata: {'f:labels': {'f:a': {}}}
                  f:spec:
                    f:containers: {'k:{"name":"c"}': {.: {}, 'f:image': {}, 'f:name': {}}}
                    f:nodeSelector: {}
                    f:restartPolicy: {}
        spec:
          parallelism: 1
          completions: 1
          backoffLimit: 6
          selector: {matchLabels: {batch.kubernetes.io/controller-uid: edd68132-257e-4cde-8c7a-023daf15dcbd}}
          manualSelector: false
          template:
            metadata:
              labels:
                a: b
                batch.kubernetes.io/controller-uid: edd68132-257e-4cde-8c7a-023daf15dcbd
                batch.kubernetes.io/job-name: x
                controller-uid: edd68132-257e-4cde-8c7a-023daf15dcbd
                job-name: x
            spec:
              containers:
              - name: c
                image: i:1
                resources: {}
                terminationMessagePath: /dev/termination-log
                terminationMessagePolicy: File
                imagePullPolicy: IfNotPresent
              restartPolicy: Never
              terminationGracePeriodSeconds: 30
              dnsPolicy: ClusterFirst
              nodeSelector: {a: b}
              securityContext: {}
              schedulerName: default-scheduler
          completionMode: NonIndexed
          suspend: true
          podReplacementPolicy: TerminatingOrFailed
        status: {}
  - op: apply
    manager: a
    input:
      apiVersion: batch/v1
      kind: Job
      metadata: {name: x}
      spec:
        template:
          metadata: {labels: {a: b}}
          spec: {containers: [{name: c, image: 'i:2'}], restartPolicy: Never}
        suspend: true
    expect:
      error:
        code: 422
        message: 'Job.batch "x" is invalid: spec.template: Invalid value: {"labels":{"a":"b","batch.kubernetes.io/controller-uid":"edd68132-257e-4cde-8c7a-023daf15dcbd","batch.kubernetes.io/job-name":"x","controller-uid":"edd68132-257e-4cde-8c7a-023daf15dcbd","job-name":"x"},"Spec":{"Volumes":null,"InitContainers":null,"Containers":[{"Name":"c","Image":"i:2","Command":null,"Args":null,"WorkingDir":"","Ports":null,"EnvFrom":null,"Env":null,"Resources":{"Limits":null,"Requests":null,"Claims":null},"ResizePolicy":null,"RestartPolicy":null,"RestartPolicyRules":null,"VolumeMounts":null,"VolumeDevices":null,"LivenessProbe":null,"ReadinessProbe":null,"StartupProbe":null,"Lifecycle":null,"TerminationMessagePath":"/dev/termination-log","TerminationMessagePolicy":"File","ImagePullPolicy":"IfNotPresent","SecurityContext":null,"Stdin":false,"StdinOnce":false,"TTY":false}],"EphemeralContainers":null,"RestartPolicy":"Never","TerminationGracePeriodSeconds":30,"ActiveDeadlineSeconds":null,"DNSPolicy":"ClusterFirst","NodeSelector":null,"ServiceAccountName":"","AutomountServiceAccountToken":null,"NodeName":"","SecurityContext":{"HostNetwork":false,"HostPID":false,"HostIPC":false,"ShareProcessNamespace":null,"HostUsers":null,"SELinuxOptions":null,"WindowsOptions":null,"RunAsUser":null,"RunAsGroup":null,"RunAsNonRoot":null,"SupplementalGroups":null,"SupplementalGroupsPolicy":null,"FSGroup":null,"FSGroupChangePolicy":null,"Sysctls":null,"SeccompProfile":null,"AppArmorProfile":null,"SELinuxChangePolicy":null},"ImagePullSecrets":null,"Hostname":"","Subdomain":"","SetHostnameAsFQDN":null,"Affinity":null,"SchedulerName":"default-scheduler","Tolerations":null,"HostAliases":null,"PriorityClassName":"","Priority":null,"PreemptionPolicy":null,"DNSConfig":null,"ReadinessGates":null,"RuntimeClassName":null,"Overhead":null,"EnableServiceLinks":null,"TopologySpreadConstraints":null,"OS":null,"SchedulingGates":null,"ResourceClaims":null,"Resources":null,"HostnameOverride":null}}: field is immutable'
        causes: [{field: spec.template, reason: FieldValueInvalid}]
  - op: apply
    manager: a
    input:
      apiVersion: batch/v1
      kind: Job
      metadata: {name: x}
      spec:
        template:
          metadata: {labels: {a: b}}
          spec: {containers: [{name: c, image: 'i:1'}], restartPolicy: Never, nodeSelector: {a: b}}
    expect:
      changed: true
      object:
        kind: Job
        apiVersion: batch/v1
        metadata:
          name: x
          namespace: default
          labels:
            a: b
            batch.kubernetes.io/controller-uid: edd68132-257e-4cde-8c7a-023daf15dcbd
            batch.kubernetes.io/job-name: x
            controller-uid: edd68132-257e-4cde-8c7a-023daf15dcbd
            job-name: x
          managedFields:
          - manager: a
            operation: Apply
            apiVersion: batch/v1
            time: "2025-01-01T00:00:04Z"
            fieldsType: FieldsV1
            fieldsV1:
              f:spec:
                f:template:
                  f:metadata: {'f:labels': {'f:a': {}}}
                  f:spec:
                    f:containers: {'k:{"name":"c"}': {.: {}, 'f:image': {}, 'f:name': {}}}
                    f:nodeSelector: {}
                    f:restartPolicy: {}
        spec:
          parallelism: 1
          completions: 1
          backoffLimit: 6
          selector: {matchLabels: {batch.kubernetes.io/controller-uid: edd68132-257e-4cde-8c7a-023daf15dcbd}}
          manualSelector: false
          template:
            metadata:
              labels:
                a: b
                batch.kubernetes.io/controller-uid: edd68132-257e-4cde-8c7a-023daf15dcbd
                batch.kubernetes.io/job-name: x
                controller-uid: edd68132-257e-4cde-8c7a-023daf15dcbd
                job-name: x
            spec:
              containers:
              - name: c
                image: i:1
                resources: {}
                terminationMessagePath: /dev/termination-log
                terminationMessagePolicy: File
                imagePullPolicy: IfNotPresent
              restartPolicy: Never
              terminationGracePeriodSeconds: 30
              dnsPolicy: ClusterFirst
              nodeSelector: {a: b}
              securityContext: {}
              schedulerName: default-scheduler
          completionMode: NonIndexed
          suspend: false
          podReplacementPolicy: TerminatingOrFailed
        status: {}
  - op: apply
    manager: a
    input:
      apiVersion: batch/v1
      kind: Job
      metadata: {name: x}
      spec:
        template:
          metadata: {labels: {a: b}}
          spec: {containers: [{name: c, image: 'i:1'}], restartPolicy: Never}
    expect:
      error:
        code: 422
        message: 'Job.batch "x" is invalid: spec.template: Invalid value: {"labels":{"a":"b","batch.kubernetes.io/controller-uid":"edd68132-257e-4cde-8c7a-023daf15dcbd","batch.kubernetes.io/job-name":"x","controller-uid":"edd68132-257e-4cde-8c7a-023daf15dcbd","job-name":"x"},"Spec":{"Volumes":null,"InitContainers":null,"Containers":[{"Name":"c","Image":"i:1","Command":null,"Args":null,"WorkingDir":"","Ports":null,"EnvFrom":null,"Env":null,"Resources":{"Limits":null,"Requests":null,"Claims":null},"ResizePolicy":null,"RestartPolicy":null,"RestartPolicyRules":null,"VolumeMounts":null,"VolumeDevices":null,"LivenessProbe":null,"ReadinessProbe":null,"StartupProbe":null,"Lifecycle":null,"TerminationMessagePath":"/dev/termination-log","TerminationMessagePolicy":"File","ImagePullPolicy":"IfNotPresent","SecurityContext":null,"Stdin":false,"StdinOnce":false,"TTY":false}],"EphemeralContainers":null,"RestartPolicy":"Never","TerminationGracePeriodSeconds":30,"ActiveDeadlineSeconds":null,"DNSPolicy":"ClusterFirst","NodeSelector":null,"ServiceAccountName":"","AutomountServiceAccountToken":null,"NodeName":"","SecurityContext":{"HostNetwork":false,"HostPID":false,"HostIPC":false,"ShareProcessNamespace":null,"HostUsers":null,"SELinuxOptions":null,"WindowsOptions":null,"RunAsUser":null,"RunAsGroup":null,"RunAsNonRoot":null,"SupplementalGroups":null,"SupplementalGroupsPolicy":null,"FSGroup":null,"FSGroupChangePolicy":null,"Sysctls":null,"SeccompProfile":null,"AppArmorProfile":null,"SELinuxChangePolicy":null},"ImagePullSecrets":null,"Hostname":"","Subdomain":"","SetHostnameAsFQDN":null,"Affinity":null,"SchedulerName":"default-scheduler","Tolerations":null,"HostAliases":null,"PriorityClassName":"","Priority":null,"PreemptionPolicy":null,"DNSConfig":null,"ReadinessGates":null,"RuntimeClassName":null,"Overhead":null,"EnableServiceLinks":null,"TopologySpreadConstraints":null,"OS":null,"SchedulingGates":null,"ResourceClaims":null,"Resources":null,"HostnameOverride":null}}: field is immutable'
        causes: [{field: spec.template, reason: FieldValueInvalid}]
