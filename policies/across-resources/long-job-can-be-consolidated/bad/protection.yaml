apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: default
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
      expireAfter: Never
---
# Protected for a time.
apiVersion: batch/v1
kind: Job
metadata:
  name: timed
spec:
  activeDeadlineSeconds: 7200
  template:
    metadata:
      labels: { app: timed }
      annotations: { karpenter.sh/do-not-disrupt: 3h }
    spec:
      restartPolicy: Never
      containers: [{ name: app, image: example.com/app:1 }]
---
# Not a duration.
# expect: long-job-can-be-consolidated, do-not-disrupt-value-ignored
apiVersion: batch/v1
kind: Job
metadata:
  name: words
spec:
  activeDeadlineSeconds: 7200
  template:
    metadata:
      labels: { app: words }
      annotations: { karpenter.sh/do-not-disrupt: 3 hours }
    spec:
      restartPolicy: Never
      containers: [{ name: app, image: example.com/app:1 }]
---
# No time at all.
# expect: long-job-can-be-consolidated, do-not-disrupt-value-ignored
apiVersion: batch/v1
kind: Job
metadata:
  name: zero
spec:
  activeDeadlineSeconds: 7200
  template:
    metadata:
      labels: { app: zero }
      annotations: { karpenter.sh/do-not-disrupt: 0s }
    spec:
      restartPolicy: Never
      containers: [{ name: app, image: example.com/app:1 }]
---
# Too long for Go's durations.
# expect: long-job-can-be-consolidated, do-not-disrupt-value-ignored
apiVersion: batch/v1
kind: Job
metadata:
  name: overflow
spec:
  activeDeadlineSeconds: 7200
  template:
    metadata:
      labels: { app: overflow }
      annotations: { karpenter.sh/do-not-disrupt: 9999999h }
    spec:
      restartPolicy: Never
      containers: [{ name: app, image: example.com/app:1 }]
---
# Its CronJob is judged in its place.
apiVersion: batch/v1
kind: Job
metadata:
  name: owned
  ownerReferences: [{ apiVersion: batch/v1, kind: CronJob, name: web, uid: 7f3c2a10-0000-4000-8000-000000000001 }]
spec:
  activeDeadlineSeconds: 7200
  template:
    metadata:
      labels: { app: owned }
    spec:
      restartPolicy: Never
      containers: [{ name: app, image: example.com/app:1 }]
