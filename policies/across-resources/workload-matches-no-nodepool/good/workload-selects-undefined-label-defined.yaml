apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: auto
spec:
  template:
    metadata:
      labels: { eks.amazonaws.com/nodegroup: workers }
    spec:
      nodeClassRef: { group: eks.amazonaws.com, kind: NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
---
# A pool defines the label, with another value.
apiVersion: v1
kind: Pod
metadata:
  name: selector
spec:
  nodeSelector: { eks.amazonaws.com/nodegroup: system }
  containers: [{ name: app, image: example.com/app:1 }]
---
# The same in an affinity term.
apiVersion: v1
kind: Pod
metadata:
  name: affinity
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions: [{ key: eks.amazonaws.com/nodegroup, operator: In, values: [system] }]
  containers: [{ name: app, image: example.com/app:1 }]
---
# Auto Mode's built-in pool, which no file shows.
apiVersion: v1
kind: Pod
metadata:
  name: built-in
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions: [{ key: karpenter.sh/nodepool, operator: In, values: [system] }]
  containers: [{ name: app, image: example.com/app:1 }]
