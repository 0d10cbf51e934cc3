# A bare Pod.
apiVersion: v1
kind: Pod
metadata:
  name: case-1
  annotations:
    karpenter.sh/do-not-disrupt: "true"
spec:
  containers: [{ name: app, image: example.com/app:1 }]
---
# In both places.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: case-2
  annotations:
    karpenter.sh/do-not-disrupt: "true"
spec:
  selector: { matchLabels: { app: web } }
  template:
    metadata:
      labels: { app: web }
      annotations:
        karpenter.sh/do-not-disrupt: "true"
    spec:
      containers: [{ name: app, image: example.com/app:1 }]
---
# In both places of a pool.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-3
  annotations:
    karpenter.sh/do-not-disrupt: "true"
spec:
  template:
    metadata:
      annotations:
        karpenter.sh/do-not-disrupt: "true"
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
---
# No protection is asked for.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: case-4
  annotations:
    karpenter.sh/do-not-disrupt: "false"
spec:
  selector: { matchLabels: { app: web } }
  template:
    metadata:
      labels: { app: web }
    spec:
      containers: [{ name: app, image: example.com/app:1 }]
---
# A Node.
apiVersion: v1
kind: Node
metadata:
  name: case-5
  annotations:
    karpenter.sh/do-not-disrupt: "true"
