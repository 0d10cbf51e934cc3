# karpenter: 0.37.0
# Only "true" protects a pod.
# expect: do-not-disrupt-value-ignored
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  selector: { matchLabels: { app: web } }
  template:
    metadata:
      labels: { app: web }
      annotations: { karpenter.sh/do-not-disrupt: "yes" }
    spec:
      containers: [{ name: app, image: example.com/app:1 }]
