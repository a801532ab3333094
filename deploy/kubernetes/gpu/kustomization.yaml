apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../cpu]
images:
  - { name: pylonsight, newTag: gpu }
patches:
  - patch: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: pylonsight
      spec:
        template:
          spec:
            tolerations:
              - { key: nvidia.com/gpu, operator: Exists, effect: NoSchedule }
            containers:
              - name: pylonsight
                resources:
                  requests: { cpu: "8", memory: 12Gi }
                  limits: { memory: 24Gi, nvidia.com/gpu: 1 }
