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
# Spot.
# expect: do-not-disrupt-overridden
apiVersion: v1
kind: Pod
metadata:
  name: spot
  annotations:
    karpenter.sh/do-not-disrupt: "true"
spec:
  nodeSelector:
    karpenter.sh/nodepool: spot
  containers: [{ name: app, image: example.com/app:1 }]
---
# Auto Mode always has a grace period.
# expect: do-not-disrupt-overridden
apiVersion: v1
kind: Pod
metadata:
  name: auto
  annotations:
    karpenter.sh/do-not-disrupt: "true"
spec:
  nodeSelector:
    karpenter.sh/nodepool: auto
  containers: [{ name: app, image: example.com/app:1 }]
---
# With the pod's own grace it no longer fits.
# expect: do-not-disrupt-overridden
apiVersion: v1
kind: Pod
metadata:
  name: long
  annotations:
    karpenter.sh/do-not-disrupt: 1h
spec:
  nodeSelector:
    karpenter.sh/nodepool: graced
  containers: [{ name: app, image: example.com/app:1 }]
