# On nodes.
# expect: annotation-not-read
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-1
spec:
  template:
    metadata:
      annotations:
        karpenter.sh/do-not-consolidate: "true"
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
---
# The wrong domain.
# expect: annotation-not-read
apiVersion: v1
kind: Pod
metadata:
  name: case-2
  annotations:
    karpenter.k8s.aws/do-not-disrupt: "true"
spec:
  containers: [{ name: app, image: example.com/app:1 }]
---
# Retired, and on the Job itself.
# expect: annotation-not-read
apiVersion: batch/v1
kind: Job
metadata:
  name: case-3
  annotations:
    karpenter.sh/do-not-evict: "true"
spec:
  template:
    metadata:
      labels: { app: web }
    spec:
      restartPolicy: Never
      containers: [{ name: app, image: example.com/app:1 }]
---
# On a CronJob's Jobs.
# expect: annotation-not-read
apiVersion: batch/v1
kind: CronJob
metadata:
  name: case-4
spec:
  schedule: 0 3 * * *
  jobTemplate:
    metadata:
      annotations:
        karpenter.sh/do-not-evict: "true"
    spec:
      template:
        metadata:
          labels: { app: web }
        spec:
          restartPolicy: Never
          containers: [{ name: app, image: example.com/app:1 }]
