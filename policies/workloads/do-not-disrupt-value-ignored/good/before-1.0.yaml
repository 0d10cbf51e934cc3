# karpenter: 0.37.0
# Any value protects a node.
apiVersion: karpenter.sh/v1beta1
kind: NodePool
metadata:
  name: default
spec:
  template:
    metadata:
      annotations:
        karpenter.sh/do-not-disrupt: "yes"
    spec:
      nodeClassRef: { name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
---
# The real value.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: case-2
spec:
  selector: { matchLabels: { app: web } }
  template:
    metadata:
      labels: { app: web }
      annotations: { karpenter.sh/do-not-disrupt: "true" }
    spec:
      containers: [{ name: app, image: example.com/app:1 }]
---
# The old key still protects the pod.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: case-3
spec:
  selector: { matchLabels: { app: web } }
  template:
    metadata:
      labels: { app: web }
      annotations: { karpenter.sh/do-not-disrupt: "yes", karpenter.sh/do-not-evict: "true" }
    spec:
      containers: [{ name: app, image: example.com/app:1 }]
