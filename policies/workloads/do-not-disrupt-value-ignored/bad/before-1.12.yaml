# karpenter: 1.0.5
# A duration.
# expect: do-not-disrupt-value-ignored
apiVersion: v1
kind: Pod
metadata:
  name: case-1
  annotations:
    karpenter.sh/do-not-disrupt: "30m"
spec:
  containers: [{ name: app, image: example.com/app:1 }]
---
# A pool of the older API.
# expect: do-not-disrupt-value-ignored
apiVersion: karpenter.sh/v1beta1
kind: NodePool
metadata:
  name: case-2
spec:
  template:
    metadata:
      annotations:
        karpenter.sh/do-not-disrupt: ""
    spec:
      nodeClassRef: { name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
---
# A pool.
# expect: do-not-disrupt-value-ignored
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-3
spec:
  template:
    metadata:
      annotations: { karpenter.sh/do-not-disrupt: "yes" }
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
