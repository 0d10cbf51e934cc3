# karpenter: 0.37.0
# The old key on a CronJob's Jobs.
# expect: do-not-disrupt-misplaced
apiVersion: batch/v1
kind: CronJob
metadata:
  name: case-1
spec:
  schedule: 0 3 * * *
  jobTemplate:
    metadata:
      annotations: { karpenter.sh/do-not-evict: "true" }
    spec:
      template:
        metadata:
          labels: { app: web }
        spec:
          restartPolicy: Never
          containers: [{ name: app, image: example.com/app:1 }]
---
# The old key as a label of the controller.
# expect: do-not-disrupt-misplaced
apiVersion: apps/v1
kind: Deployment
metadata:
  name: case-2
  labels: { app: web, karpenter.sh/do-not-evict: "true" }
spec:
  selector: { matchLabels: { app: web } }
  template:
    metadata:
      labels: { app: web }
    spec:
      containers: [{ name: app, image: example.com/app:1 }]
---
# A label of the pod template.
# expect: do-not-disrupt-misplaced
apiVersion: apps/v1
kind: Deployment
metadata:
  name: case-3
spec:
  selector: { matchLabels: { app: web } }
  template:
    metadata:
      labels: { app: web, karpenter.sh/do-not-disrupt: "true" }
    spec:
      containers: [{ name: app, image: example.com/app:1 }]
