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
      tolerations:
        - { key: nvidia.com/gpu, operator: Exists }
      containers: [{ name: app, image: example.com/app:1 }]
