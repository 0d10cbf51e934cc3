# karpenter: 0.37.0
# The old key protects the pods.
apiVersion: batch/v1
kind: Job
metadata:
  name: web
  annotations:
    karpenter.sh/do-not-disrupt: "true"
spec:
  template:
    metadata:
      labels: { app: web }
      annotations:
        karpenter.sh/do-not-evict: "true"
    spec:
      restartPolicy: Never
      containers: [{ name: app, image: example.com/app:1 }]
