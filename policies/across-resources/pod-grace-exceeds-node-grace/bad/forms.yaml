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
  name: safe
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
      expireAfter: Never
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: auto
spec:
  template:
    spec:
      nodeClassRef: { group: eks.amazonaws.com, kind: NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
---
# Auto Mode allows 24 hours.
# expect: pod-grace-exceeds-node-grace
apiVersion: v1
kind: Pod
metadata:
  name: auto
spec:
  nodeSelector:
    karpenter.sh/nodepool: auto
  terminationGracePeriodSeconds: 90000
  containers: [{ name: app, image: example.com/app:1 }]
---
# Its pool has no limit.
apiVersion: v1
kind: Pod
metadata:
  name: safe
spec:
  nodeSelector:
    karpenter.sh/nodepool: safe
  terminationGracePeriodSeconds: 90000
  containers: [{ name: app, image: example.com/app:1 }]
---
# Its ReplicaSet is judged in its place.
apiVersion: v1
kind: Pod
metadata:
  name: owned
  ownerReferences: [{ apiVersion: apps/v1, kind: ReplicaSet, name: web, uid: 7f3c2a10-0000-4000-8000-000000000001 }]
spec:
  nodeSelector: { karpenter.sh/nodepool: graced }
  terminationGracePeriodSeconds: 90000
  containers: [{ name: app, image: example.com/app:1 }]
---
# This pool cuts every pod short, and is reported by itself.
# expect: node-grace-too-short
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: hasty
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
      terminationGracePeriod: 10s
      taints: [{ key: hasty, effect: NoSchedule }]
---
apiVersion: v1
kind: Pod
metadata:
  name: hasty
spec:
  nodeSelector: { karpenter.sh/nodepool: hasty }
  tolerations: [{ key: hasty, operator: Exists }]
  terminationGracePeriodSeconds: 60
  containers: [{ name: app, image: example.com/app:1 }]
