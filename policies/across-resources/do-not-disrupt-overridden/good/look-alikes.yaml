apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: graced
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
      expireAfter: Never
      terminationGracePeriod: 1h
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: spot
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [spot, on-demand] }
      expireAfter: Never
---
# No protection was asked for.
apiVersion: v1
kind: Pod
metadata:
  name: plain
spec:
  nodeSelector:
    karpenter.sh/nodepool: spot
  containers: [{ name: app, image: example.com/app:1 }]
---
# The pod excludes Spot.
apiVersion: v1
kind: Pod
metadata:
  name: selector
  annotations:
    karpenter.sh/do-not-disrupt: "true"
spec:
  nodeSelector:
    karpenter.sh/nodepool: spot
    karpenter.sh/capacity-type: on-demand
  containers: [{ name: app, image: example.com/app:1 }]
---
# So does this one.
apiVersion: v1
kind: Pod
metadata:
  name: affinity
  annotations:
    karpenter.sh/do-not-disrupt: "true"
spec:
  nodeSelector:
    karpenter.sh/nodepool: spot
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions:
              - { key: karpenter.sh/capacity-type, operator: NotIn, values: [spot] }
  containers: [{ name: app, image: example.com/app:1 }]
---
# The protection lapses in time.
apiVersion: v1
kind: Pod
metadata:
  name: short
  annotations:
    karpenter.sh/do-not-disrupt: 59m30s
spec:
  nodeSelector:
    karpenter.sh/nodepool: graced
  containers: [{ name: app, image: example.com/app:1 }]
---
# The pod ends in time.
apiVersion: v1
kind: Pod
metadata:
  name: deadline
  annotations:
    karpenter.sh/do-not-disrupt: "true"
spec:
  nodeSelector:
    karpenter.sh/nodepool: graced
  activeDeadlineSeconds: 600
  containers: [{ name: app, image: example.com/app:1 }]
---
# The Job does.
apiVersion: batch/v1
kind: Job
metadata:
  name: job
spec:
  activeDeadlineSeconds: 600
  template:
    metadata:
      labels: { app: job }
      annotations:
        karpenter.sh/do-not-disrupt: "true"
    spec:
      nodeSelector:
        karpenter.sh/nodepool: graced
      restartPolicy: Never
      containers: [{ name: app, image: example.com/app:1 }]
---
# So does this one.
apiVersion: batch/v1
kind: CronJob
metadata:
  name: cron
spec:
  schedule: 0 3 * * *
  jobTemplate:
    spec:
      activeDeadlineSeconds: 600
      template:
        metadata:
          labels: { app: cron }
          annotations:
            karpenter.sh/do-not-disrupt: "true"
        spec:
          nodeSelector:
            karpenter.sh/nodepool: graced
          restartPolicy: Never
          containers: [{ name: app, image: example.com/app:1 }]
