# expect: annotation-not-read
apiVersion: batch/v1
kind: Job
metadata:
  name: web
spec:
  template:
    metadata:
      labels: { app: web }
      annotations:
        karpenter.sh/do-not-evict: "true"
    spec:
      restartPolicy: Never
      containers: [{ name: app, image: example.com/app:1 }]
