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
      annotations: { karpenter.sh/do_not_evict: "false" }
    spec:
      containers: [{ name: app, image: example.com/app:1 }]
---
# The real key is there too.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: case-4
spec:
  selector: { matchLabels: { app: web } }
  template:
    metadata:
      labels: { app: web }
      annotations: { karpenter.sh/do-not-consolidate: "true", karpenter.sh/do-not-disrupt: "true" }
    spec:
      containers: [{ name: app, image: example.com/app:1 }]
---
# The real key is misplaced, which is the fault to mend first.
# expect: do-not-disrupt-misplaced
apiVersion: apps/v1
kind: Deployment
metadata:
  name: case-5
  annotations: { karpenter.sh/do-not-consolidate: "true", karpenter.sh/do-not-disrupt: "true" }
spec:
  selector: { matchLabels: { app: web } }
  template:
    metadata:
      labels: { app: web }
    spec:
      containers: [{ name: app, image: example.com/app:1 }]
