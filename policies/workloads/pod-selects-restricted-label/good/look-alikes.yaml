# Keys that are allowed.
apiVersion: v1
kind: Pod
metadata:
  name: case-1
spec:
  nodeSelector:
    karpenter.k8s.aws/instance-family: m5
    node-role.kubernetes.io/worker: "true"
  containers: [{ name: app, image: example.com/app:1 }]
---
# A preference.
apiVersion: v1
kind: Pod
metadata:
  name: case-2
spec:
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
        - weight: 1
          preference:
            matchExpressions:
              - key: karpenter.sh/initialized
                operator: Exists
  containers: [{ name: app, image: example.com/app:1 }]
---
# A DaemonSet.
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: case-3
spec:
  selector: { matchLabels: { app: web } }
  template:
    metadata:
      labels: { app: web }
    spec:
      nodeSelector:
        karpenter.sh/initialized: "true"
      containers: [{ name: app, image: example.com/app:1 }]
---
# Its pod.
apiVersion: v1
kind: Pod
metadata:
  name: case-4
  ownerReferences:
    - { apiVersion: apps/v1, kind: DaemonSet, name: agent, uid: 6f1c0a52-0000-4000-8000-000000000001 }
spec:
  nodeSelector:
    karpenter.sh/initialized: "true"
  containers: [{ name: app, image: example.com/app:1 }]
---
# Karpenter's own nodes.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: case-5
spec:
  selector: { matchLabels: { app: web } }
  template:
    metadata:
      labels: { app: web }
    spec:
      nodeSelector:
        karpenter.sh/controller: "true"
      containers: [{ name: app, image: example.com/app:1 }]
