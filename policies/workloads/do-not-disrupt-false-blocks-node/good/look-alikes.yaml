# karpenter: 0.37.0
# It is meant.
apiVersion: karpenter.sh/v1beta1
kind: NodePool
metadata:
  name: case-1
spec:
  template:
    metadata:
      annotations:
        karpenter.sh/do-not-disrupt: "true"
    spec:
      nodeClassRef: { name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
---
# On a pod the value counts.
apiVersion: v1
kind: Pod
metadata:
  name: case-2
  annotations:
    karpenter.sh/do-not-disrupt: "false"
spec:
  containers: [{ name: app, image: example.com/app:1 }]
