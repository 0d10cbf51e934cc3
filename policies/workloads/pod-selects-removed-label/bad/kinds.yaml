# expect: pod-selects-removed-label
apiVersion: v1
kind: Pod
metadata:
  name: case-1
spec:
  nodeSelector:
    karpenter.sh/provisioner-name: general
  containers: [{ name: app, image: example.com/app:1 }]
---
# expect: pod-selects-removed-label
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: case-2
spec:
  selector: { matchLabels: { app: web } }
  template:
    metadata:
      labels: { app: web }
    spec:
      nodeSelector:
        karpenter.sh/provisioner-name: general
      containers: [{ name: app, image: example.com/app:1 }]
---
# expect: pod-selects-removed-label
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: case-3
spec:
  selector: { matchLabels: { app: web } }
  template:
    metadata:
      labels: { app: web }
    spec:
      nodeSelector:
        karpenter.sh/provisioner-name: general
      containers: [{ name: app, image: example.com/app:1 }]
---
# expect: pod-selects-removed-label
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: case-4
spec:
  selector: { matchLabels: { app: web } }
  template:
    metadata:
      labels: { app: web }
    spec:
      nodeSelector:
        karpenter.sh/provisioner-name: general
      containers: [{ name: app, image: example.com/app:1 }]
---
# expect: pod-selects-removed-label
apiVersion: batch/v1
kind: Job
metadata:
  name: case-5
spec:
  template:
    metadata:
      labels: { app: web }
    spec:
      nodeSelector:
        karpenter.sh/provisioner-name: general
      restartPolicy: Never
      containers: [{ name: app, image: example.com/app:1 }]
---
# expect: pod-selects-removed-label
apiVersion: batch/v1
kind: CronJob
metadata:
  name: case-6
spec:
  schedule: 0 3 * * *
  jobTemplate:
    spec:
      template:
        metadata:
          labels: { app: web }
        spec:
          nodeSelector:
            karpenter.sh/provisioner-name: general
          restartPolicy: Never
          containers: [{ name: app, image: example.com/app:1 }]
