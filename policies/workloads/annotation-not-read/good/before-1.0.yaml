# karpenter: 0.37.0
# On a pod.
apiVersion: v1
kind: Pod
metadata:
  name: case-1
  annotations:
    karpenter.sh/do-not-evict: "true"
spec:
  containers: [{ name: app, image: example.com/app:1 }]
---
# On nodes.
apiVersion: karpenter.sh/v1beta1
kind: NodePool
metadata:
  name: case-2
spec:
  template:
    metadata:
      annotations:
        karpenter.sh/do-not-consolidate: "true"
    spec:
      nodeClassRef: { name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
