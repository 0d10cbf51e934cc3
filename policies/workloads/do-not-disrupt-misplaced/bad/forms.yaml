# On a CronJob's Jobs.
# expect: do-not-disrupt-misplaced
apiVersion: batch/v1
kind: CronJob
metadata:
  name: case-1
spec:
  schedule: 0 3 * * *
  jobTemplate:
    metadata:
      annotations:
        karpenter.sh/do-not-disrupt: "true"
    spec:
      template:
        metadata:
          labels: { app: web }
        spec:
          restartPolicy: Never
          containers: [{ name: app, image: example.com/app:1 }]
---
# A label of the pods.
# expect: do-not-disrupt-misplaced
apiVersion: batch/v1
kind: Job
metadata:
  name: case-2
spec:
  template:
    metadata:
      labels:
        karpenter.sh/do-not-disrupt: "true"
    spec:
      restartPolicy: Never
      containers: [{ name: app, image: example.com/app:1 }]
---
# A label of the controller.
# expect: do-not-disrupt-misplaced
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: case-3
  labels:
    karpenter.sh/do-not-disrupt: "true"
spec:
  selector: { matchLabels: { app: web } }
  template:
    metadata:
      labels: { app: web }
    spec:
      containers: [{ name: app, image: example.com/app:1 }]
---
# On the pool itself.
# expect: do-not-disrupt-misplaced
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-4
  annotations:
    karpenter.sh/do-not-disrupt: "true"
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
---
# On a node class.
# expect: do-not-disrupt-misplaced
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-5
  annotations:
    karpenter.sh/do-not-disrupt: "true"
spec:
  amiSelectorTerms:
    - alias: al2023@v20250915
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
---
# On a Namespace.
# expect: do-not-disrupt-misplaced
apiVersion: v1
kind: Namespace
metadata:
  name: case-6
  annotations:
    karpenter.sh/do-not-disrupt: "true"
