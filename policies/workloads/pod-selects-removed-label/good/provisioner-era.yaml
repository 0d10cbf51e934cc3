# karpenter: 0.31.0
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
        karpenter.sh/provisioner-name: general
      containers: [{ name: app, image: example.com/app:1 }]
