# The kinds, fields and styles of YAML that most manifests use. The classes that they need are archived.
apiVersion: v1
kind: Namespace
metadata: {name: store}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: api, namespace: store}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: api, namespace: store}
data:
  retries: "3"
  settings.ini: |
    [log]
    level = info
---
apiVersion: v1
kind: Secret
metadata: {name: api, namespace: store}
stringData: {token: sample}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: api, namespace: store}
spec:
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 1Gi}}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: api
  namespace: store
  labels: &labels
    app.kubernetes.io/name: api
  annotations:
    example.com/note: 'Owner: the store'
spec:
  replicas: 3 # one for each zone
  selector:
    matchLabels: *labels
  template:
    metadata:
      labels: *labels
    spec:
      serviceAccountName: api
      securityContext: {runAsNonRoot: true}
      nodeSelector: {kubernetes.io/os: linux}
      tolerations:
        - {key: spot, operator: Exists}
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions: [{key: zone, operator: In, values: [a]}]
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 1
            podAffinityTerm: {topologyKey: zone, labelSelector: {matchLabels: *labels}}
      topologySpreadConstraints:
        - {maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: *labels}}
      initContainers:
        - {name: migrate, image: "db:1", envFrom: [{configMapRef: {name: api}}]}
      containers:
        - name: api
          image: example.com/api:1
          imagePullPolicy: IfNotPresent
          args: [--port=8080]
          ports:
            - {name: http, containerPort: 8080}
            - {name: metrics, containerPort: 9090}
          env:
            - {name: MODE, value: live}
            - name: TOKEN
              valueFrom: {secretKeyRef: {name: api, key: token}}
            - name: POD
              valueFrom: {fieldRef: {fieldPath: metadata.name}}
          resources:
            requests: {cpu: 0.25, memory: 128Mi}
            limits: {cpu: 500m, memory: 256Mi}
          readinessProbe:
            httpGet: {path: /ready, port: http}
          livenessProbe:
            tcpSocket: {port: 8080}
          startupProbe:
            grpc: {port: 9090}
          lifecycle:
            preStop: {exec: {command: [drain]}}
          securityContext:
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: settings, mountPath: /etc/api}
      volumes:
        - {name: settings, configMap: {name: api}}
        - {name: scratch, emptyDir: {}}
        - {name: token, secret: {secretName: api, items: [{key: token, path: token}]}}
        - {name: labels, projected: {sources: [{downwardAPI: {items: [{path: labels, fieldRef: {fieldPath: metadata.labels}}]}}]}}
---
apiVersion: v1
kind: Service
metadata: {name: api, namespace: store}
spec:
  type: LoadBalancer
  selector: {app.kubernetes.io/name: api}
  ports:
    - {name: http, port: 80, targetPort: http}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: api, namespace: store}
spec:
  rules:
    - host: api.example.com
      http:
        paths:
          - {path: /, pathType: Prefix, backend: {service: {name: api, port: {name: http}}}}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: api, namespace: store}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: api}
  maxReplicas: 9
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db, namespace: store}
spec:
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      containers: [{name: db, image: "db:1"}]
  volumeClaimTemplates:
    - metadata: {name: data}
      spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: logs, namespace: store}
spec:
  selector: {matchLabels: {app: logs}}
  template:
    metadata: {labels: {app: logs}}
    spec:
      containers: [{name: logs, image: "logs:1"}]
      volumes: [{name: logs, hostPath: {path: /var/log}}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: db, namespace: store}
spec: {maxUnavailable: 1, selector: {matchLabels: {app: db}}}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: db, namespace: store}
spec:
  podSelector: {matchLabels: {app: db}}
  ingress: [{from: [{namespaceSelector: {}}], ports: [{port: 5432}]}]
  egress: [{to: [{ipBlock: {cidr: 10.0.0.0/8}}]}]
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: backup, namespace: store}
spec:
  schedule: 0 3 * * *
  jobTemplate:
    spec:
      template:
        spec:
          restartPolicy: Never
          containers: [{name: backup, image: "db:1"}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: api, namespace: store}
rules:
  - {apiGroups: [""], resources: [pods], verbs: [get]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: api, namespace: store}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: api}
subjects:
  - {kind: ServiceAccount, name: api}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: api}
rules:
  - {apiGroups: [""], resources: [nodes], verbs: [list]}
