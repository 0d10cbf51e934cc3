apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  selector: { matchLabels: { app: web } }
  template:
    metadata:
      labels: { app: web }
      annotations:
        karpenter.sh/do-not-disrupt: "true"
    spec:
      containers: [{ name: app, image: example.com/app:1 }]
