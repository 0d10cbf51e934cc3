# Each term but the first admits Karpenter's nodes.
# expect: do-not-disrupt-on-daemonset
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
                  - key: karpenter.sh/nodepool
                    operator: Exists
                  - key: eks.amazonaws.com/nodegroup
                    operator: DoesNotExist
      containers: [{ name: app, image: example.com/app:1 }]
---
# An ordinary selector.
# expect: do-not-disrupt-on-daemonset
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
      nodeSelector:
        kubernetes.io/os: linux
      containers: [{ name: app, image: example.com/app:1 }]
