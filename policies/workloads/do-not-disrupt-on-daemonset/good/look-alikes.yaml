# It runs out.
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: case-1
spec:
  selector: { matchLabels: { app: web } }
  template:
    metadata:
      labels: { app: web }
      annotations:
        karpenter.sh/do-not-disrupt: "10m"
    spec:
      containers: [{ name: app, image: example.com/app:1 }]
---
# Kept off Karpenter's nodes.
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: case-2
spec:
  selector: { matchLabels: { app: web } }
  template:
    metadata:
      labels: { app: web }
      annotations:
        karpenter.sh/do-not-disrupt: "true"
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - key: karpenter.sh/nodepool
                    operator: DoesNotExist
              - matchExpressions:
                  - key: eks.amazonaws.com/nodegroup
                    operator: In
                    values: [system]
      containers: [{ name: app, image: example.com/app:1 }]
---
# On a managed node group.
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: case-3
spec:
  selector: { matchLabels: { app: web } }
  template:
    metadata:
      labels: { app: web }
      annotations:
        karpenter.sh/do-not-disrupt: "true"
    spec:
      nodeSelector:
        eks.amazonaws.com/nodegroup: system
      containers: [{ name: app, image: example.com/app:1 }]
