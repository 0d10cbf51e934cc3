# karpenter: 0.37.0
# The old key protects the pods.
apiVersion: batch/v1
kind: Job
metadata:
  name: web
  annotations:
    karpenter.sh/do-not-disrupt: "true"
spec:
  template:
    metadata:
      labels: { app: web }
      annotations:
        karpenter.sh/do-not-evict: "true"
    spec:
      restartPolicy: Never
      containers: [{ name: app, image: example.com/app:1 }]
---
# A Pod's own annotations are the right place, whatever the value.
apiVersion: v1
kind: Pod
metadata:
  name: case-2
  annotations: { karpenter.sh/do-not-evict: "yes" }
spec:
  containers: [{ name: app, image: example.com/app:1 }]
---
# It asks for no protection.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: case-3
  annotations: { karpenter.sh/do-not-disrupt: "false", karpenter.sh/do-not-evict: "false" }
spec:
  selector: { matchLabels: { app: web } }
  template:
    metadata:
      labels: { app: web }
    spec:
      containers: [{ name: app, image: example.com/app:1 }]
---
# The old key meant nothing on a pool, so it is not misplaced.
# expect: annotation-not-read
apiVersion: karpenter.sh/v1beta1
kind: NodePool
metadata:
  name: case-4
  annotations: { karpenter.sh/do-not-evict: "true" }
spec:
  template:
    spec:
      nodeClassRef: { name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
