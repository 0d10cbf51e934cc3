# expect: pod-selects-removed-label
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: old
spec:
  selector: { matchLabels: { app: old } }
  template:
    metadata:
      labels: { app: old }
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions: [{ key: karpenter.sh/provisioner-name, operator: Exists }]
      containers: [{ name: app, image: example.com/app:1 }]
---
# One term is enough for a DaemonSet.
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: either
spec:
  selector: { matchLabels: { app: either } }
  template:
    metadata:
      labels: { app: either }
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions: [{ key: karpenter.sh/nodepool, operator: Exists }]
              - matchExpressions: [{ key: karpenter.sh/provisioner-name, operator: Exists }]
      containers: [{ name: app, image: example.com/app:1 }]
---
# expect: pod-selects-removed-label
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  selector: { matchLabels: { app: web } }
  template:
    metadata:
      labels: { app: web }
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions: [{ key: karpenter.sh/nodepool, operator: Exists }]
              - matchExpressions: [{ key: karpenter.sh/provisioner-name, operator: Exists }]
      containers: [{ name: app, image: example.com/app:1 }]
