# expect: pod-selects-restricted-label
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
        karpenter.k8s.aws/ec2nodeclass: gpu
      containers: [{ name: app, image: example.com/app:1 }]
