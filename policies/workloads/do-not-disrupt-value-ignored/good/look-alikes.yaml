# For good.
apiVersion: v1
kind: Pod
metadata:
  name: case-1
  annotations:
    karpenter.sh/do-not-disrupt: "true"
spec:
  containers: [{ name: app, image: example.com/app:1 }]
---
# It means what it says.
apiVersion: v1
kind: Pod
metadata:
  name: case-2
  annotations:
    karpenter.sh/do-not-disrupt: "false"
spec:
  containers: [{ name: app, image: example.com/app:1 }]
---
# A fraction.
apiVersion: v1
kind: Pod
metadata:
  name: case-3
  annotations:
    karpenter.sh/do-not-disrupt: "1.5h"
spec:
  containers: [{ name: app, image: example.com/app:1 }]
---
# Nodes.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-4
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
# A placeholder.
apiVersion: v1
kind: Pod
metadata:
  name: case-5
  annotations:
    karpenter.sh/do-not-disrupt: "<protect>"
spec:
  containers: [{ name: app, image: example.com/app:1 }]
---
# A placeholder.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: case-6
spec:
  selector: { matchLabels: { app: web } }
  template:
    metadata:
      labels: { app: web }
      annotations: { karpenter.sh/do-not-disrupt: "<true or false>" }
    spec:
      containers: [{ name: app, image: example.com/app:1 }]
---
# The CRD refuses a value that is not text.
# expect: value-wrong-type
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-7
spec:
  template:
    metadata:
      annotations: { karpenter.sh/do-not-disrupt: true }
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
