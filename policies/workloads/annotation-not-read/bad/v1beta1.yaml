# karpenter: 0.37.0
# The key for pods, on nodes.
# expect: annotation-not-read
apiVersion: karpenter.sh/v1beta1
kind: NodePool
metadata:
  name: case-1
spec:
  template:
    metadata:
      annotations:
        karpenter.sh/do-not-evict: "true"
    spec:
      nodeClassRef: { name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
---
# The key for nodes, on a pod.
# expect: annotation-not-read
apiVersion: v1
kind: Pod
metadata:
  name: case-2
  annotations:
    karpenter.sh/do-not-consolidate: "true"
spec:
  containers: [{ name: app, image: example.com/app:1 }]
