# karpenter: 1.0.5
# A pod.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: case-1
spec:
  selector: { matchLabels: { app: web } }
  template:
    metadata:
      labels: { app: web }
      annotations: { karpenter.sh/do-not-disrupt: "true" }
    spec:
      containers: [{ name: app, image: example.com/app:1 }]
---
# A pool.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-2
spec:
  template:
    metadata:
      annotations: { karpenter.sh/do-not-disrupt: "true" }
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
---
# It asks for no protection.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: case-3
spec:
  selector: { matchLabels: { app: web } }
  template:
    metadata:
      labels: { app: web }
      annotations: { karpenter.sh/do-not-disrupt: "false" }
    spec:
      containers: [{ name: app, image: example.com/app:1 }]
---
# The CRD refuses a value that is not text.
# expect: value-wrong-type
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-4
spec:
  template:
    metadata:
      annotations: { karpenter.sh/do-not-disrupt: true }
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
