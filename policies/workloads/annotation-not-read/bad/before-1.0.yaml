# karpenter: 0.37.0
# A misspelling on a CronJob's Jobs.
# expect: annotation-not-read
apiVersion: batch/v1
kind: CronJob
metadata:
  name: case-1
spec:
  schedule: 0 3 * * *
  jobTemplate:
    metadata:
      annotations: { karpenter.sh/donotdisrupt: "true" }
    spec:
      template:
        metadata:
          labels: { app: web }
        spec:
          restartPolicy: Never
          containers: [{ name: app, image: example.com/app:1 }]
---
# A misspelling on the controller.
# expect: annotation-not-read
apiVersion: apps/v1
kind: Deployment
metadata:
  name: case-2
  annotations: { karpenter.sh/do_not_evict: "true" }
spec:
  selector: { matchLabels: { app: web } }
  template:
    metadata:
      labels: { app: web }
    spec:
      containers: [{ name: app, image: example.com/app:1 }]
