# It needs the secrets `pylonsight-database` and `pylonsight-tls`. See docs/deploy.md.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: pylonsight
spec:
  selector:
    matchLabels: { app: pylonsight }
  template:
    metadata:
      labels: { app: pylonsight }
    spec:
      automountServiceAccountToken: false
      # Their variables begin with PYLONSIGHT_, as options do.
      enableServiceLinks: false
      terminationGracePeriodSeconds: 30
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        fsGroup: 10001
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: pylonsight
          image: pylonsight
          env:
            - name: PYLONSIGHT_DATABASE
              valueFrom:
                secretKeyRef: { name: pylonsight-database, key: url }
            - { name: PYLONSIGHT_TLS_CERTIFICATE, value: /tls/tls.crt }
            - { name: PYLONSIGHT_TLS_KEY, value: /tls/tls.key }
          ports:
            - { name: grpc, containerPort: 50051 }
            - { name: https, containerPort: 8080 }
          resources:
            requests: { cpu: "4", memory: 3Gi }
            limits: { memory: 6Gi }
          startupProbe:
            httpGet: { path: /healthz, port: https, scheme: HTTPS }
            periodSeconds: 2
            failureThreshold: 150
          livenessProbe:
            httpGet: { path: /healthz, port: https, scheme: HTTPS }
            timeoutSeconds: 5
          readinessProbe:
            httpGet: { path: /readyz, port: https, scheme: HTTPS }
            periodSeconds: 2
            timeoutSeconds: 2
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: tls, mountPath: /tls, readOnly: true }
            - { name: cache, mountPath: /cache }
            - { name: tmp, mountPath: /tmp }
      volumes:
        - { name: tls, secret: { secretName: pylonsight-tls } }
        - { name: cache, emptyDir: {} }
        - { name: tmp, emptyDir: {} }
---
# A Service balances connections, and each patrol has one of its own.
apiVersion: v1
kind: Service
metadata:
  name: pylonsight
spec:
  type: LoadBalancer
  selector: { app: pylonsight }
  ports:
    - { name: grpc, port: 50051, targetPort: grpc }
    - { name: https, port: 443, targetPort: https }
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: pylonsight
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: pylonsight }
  minReplicas: 2
  maxReplicas: 10
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: { type: Utilization, averageUtilization: 60 }
  behavior:
    # A flight that is handed over has video to send again.
    scaleDown: { stabilizationWindowSeconds: 900 }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: pylonsight
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app: pylonsight }
