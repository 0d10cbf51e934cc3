# Another effect, and another value.
apiVersion: v1
kind: Pod
metadata:
  name: case-1
spec:
  tolerations:
    - { operator: Exists, effect: NoExecute }
    - { key: karpenter.sh/disrupted, value: disrupting }
  containers: [{ name: app, image: example.com/app:1 }]
---
# A DaemonSet.
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: case-2
spec:
  selector: { matchLabels: { app: web } }
  template:
    metadata:
      labels: { app: web }
    spec:
      tolerations:
        - { operator: Exists }
      containers: [{ name: app, image: example.com/app:1 }]
---
# Its pod.
apiVersion: v1
kind: Pod
metadata:
  name: case-3
  ownerReferences:
    - { apiVersion: apps/v1, kind: DaemonSet, name: agent, uid: 6f1c0a52-0000-4000-8000-000000000001 }
spec:
  tolerations:
    - { operator: Exists }
  containers: [{ name: app, image: example.com/app:1 }]
---
# Kept off Karpenter's nodes.
apiVersion: v1
kind: Pod
metadata:
  name: case-4
spec:
  tolerations:
    - { operator: Exists }
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions:
              - key: karpenter.sh/nodepool
                operator: DoesNotExist
  containers: [{ name: app, image: example.com/app:1 }]
---
# The taint has no value, so this one does not match it.
apiVersion: v1
kind: Pod
metadata:
  name: case-5
spec:
  tolerations: [{ key: karpenter.sh/disrupted, value: "true" }]
  containers: [{ name: app, image: example.com/app:1 }]
