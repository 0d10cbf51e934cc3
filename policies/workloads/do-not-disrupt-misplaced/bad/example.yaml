# expect: do-not-disrupt-misplaced
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  annotations:
    karpenter.sh/do-not-disrupt: "true"
spec:
  selector: { matchLabels: { app: web } }
  template:
    metadata:
      labels: { app: web }
    spec:
      containers: [{ name: app, image: example.com/app:1 }]
