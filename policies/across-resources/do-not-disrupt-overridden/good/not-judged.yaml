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
      terminationGracePeriod: 1h
---
# Its ReplicaSet is judged in its place.
apiVersion: v1
kind: Pod
metadata:
  name: owned
  ownerReferences: [{ apiVersion: apps/v1, kind: ReplicaSet, name: web, uid: 7f3c2a10-0000-4000-8000-000000000001 }]
  annotations: { karpenter.sh/do-not-disrupt: "true" }
spec:
  containers: [{ name: app, image: example.com/app:1 }]
---
# It can use no pool.
apiVersion: v1
kind: Pod
metadata:
  name: elsewhere
  annotations: { karpenter.sh/do-not-disrupt: "true" }
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions: [{ key: karpenter.sh/nodepool, operator: DoesNotExist }]
  containers: [{ name: app, image: example.com/app:1 }]
---
# Not a duration, so no protection.
# expect: do-not-disrupt-value-ignored
apiVersion: v1
kind: Pod
metadata:
  name: words
  annotations: { karpenter.sh/do-not-disrupt: 3 hours }
spec:
  containers: [{ name: app, image: example.com/app:1 }]
---
# Nor is no time at all.
# expect: do-not-disrupt-value-ignored, pod-grace-exceeds-node-grace
apiVersion: v1
kind: Pod
metadata:
  name: zero
  annotations: { karpenter.sh/do-not-disrupt: 0s }
spec:
  terminationGracePeriodSeconds: 7200
  containers: [{ name: app, image: example.com/app:1 }]
---
# Nor is more than Go's durations hold.
# expect: do-not-disrupt-value-ignored
apiVersion: v1
kind: Pod
metadata:
  name: overflow
  annotations: { karpenter.sh/do-not-disrupt: 9999999h }
spec:
  containers: [{ name: app, image: example.com/app:1 }]
---
# The deadline is in the pod template.
apiVersion: batch/v1
kind: Job
metadata:
  name: job
spec:
  template:
    metadata:
      labels: { app: job }
      annotations: { karpenter.sh/do-not-disrupt: "true" }
    spec:
      activeDeadlineSeconds: 600
      restartPolicy: Never
      containers: [{ name: app, image: example.com/app:1 }]
