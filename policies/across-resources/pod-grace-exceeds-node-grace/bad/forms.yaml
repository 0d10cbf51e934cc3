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
