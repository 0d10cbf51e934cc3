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
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: bounded
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
      expireAfter: 720h
      terminationGracePeriod: 24h
---
# A budget holds the pods.
# expect: do-not-disrupt-stalls-expiry
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: web
spec:
  replicas: 3
  selector: { matchLabels: { app: web } }
  template:
    metadata:
      labels: { app: web }
    spec:
      nodeSelector:
        karpenter.sh/nodepool: default
      containers: [{ name: app, image: example.com/app:1 }]
---
# expect: pdb-never-allows-eviction
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: web
spec:
  maxUnavailable: 0
  selector: { matchLabels: { app: web } }
---
# A Job ends.
apiVersion: batch/v1
kind: Job
metadata:
  name: job
spec:
  template:
    metadata:
      labels: { app: job }
      annotations:
        karpenter.sh/do-not-disrupt: "true"
    spec:
      nodeSelector:
        karpenter.sh/nodepool: default
      restartPolicy: Never
      containers: [{ name: app, image: example.com/app:1 }]
---
# So does the protection.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: timed
spec:
  replicas: 3
  selector: { matchLabels: { app: timed } }
  template:
    metadata:
      labels: { app: timed }
      annotations:
        karpenter.sh/do-not-disrupt: 30m
    spec:
      nodeSelector:
        karpenter.sh/nodepool: default
      containers: [{ name: app, image: example.com/app:1 }]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: timed
spec:
  maxUnavailable: 1
  selector: { matchLabels: { app: timed } }
---
# The wait is bounded.
# expect: do-not-disrupt-overridden
apiVersion: apps/v1
kind: Deployment
metadata:
  name: bounded
spec:
  selector: { matchLabels: { app: bounded } }
  template:
    metadata:
      labels: { app: bounded }
      annotations:
        karpenter.sh/do-not-disrupt: "true"
    spec:
      nodeSelector:
        karpenter.sh/nodepool: bounded
      containers: [{ name: app, image: example.com/app:1 }]
