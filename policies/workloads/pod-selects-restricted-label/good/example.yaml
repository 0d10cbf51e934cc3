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
      nodeSelector:
        karpenter.sh/nodepool: gpu
      containers: [{ name: app, image: example.com/app:1 }]
