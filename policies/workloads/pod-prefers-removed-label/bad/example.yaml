# expect: pod-prefers-removed-label
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  selector: { matchLabels: { app: web } }
  template:
    metadata:
      labels: { app: web }
    spec:
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 1
              preference:
                matchExpressions:
                  - { key: karpenter.sh/provisioner-name, operator: In, values: [general] }
      containers: [{ name: app, image: example.com/app:1 }]
