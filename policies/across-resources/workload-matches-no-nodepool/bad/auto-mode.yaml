apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: auto
spec:
  template:
    spec:
      nodeClassRef: { group: eks.amazonaws.com, kind: NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [spot] }
---
# Auto Mode pools define no node group.
# expect: workload-matches-no-nodepool
apiVersion: v1
kind: Pod
metadata:
  name: group
spec:
  nodeSelector:
    karpenter.sh/nodepool: auto
    eks.amazonaws.com/nodegroup: workers
  containers: [{ name: app, image: example.com/app:1 }]
---
# Auto Mode works out its own instance labels.
apiVersion: v1
kind: Pod
metadata:
  name: family
spec:
  nodeSelector:
    karpenter.sh/nodepool: auto
    eks.amazonaws.com/instance-family: m7i
  containers: [{ name: app, image: example.com/app:1 }]
---
# A built-in pool may take it.
apiVersion: v1
kind: Pod
metadata:
  name: on-demand
spec:
  nodeSelector: { karpenter.sh/capacity-type: on-demand }
  containers: [{ name: app, image: example.com/app:1 }]
