# karpenter: 0.32.0
# A NodePool gets no defaults.
apiVersion: karpenter.sh/v1beta1
kind: NodePool
metadata:
  name: default
spec:
  template:
    spec:
      nodeClassRef: { name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
      taints: [{ key: nvidia.com/gpu, effect: NoSchedule }]
---
# expect: device-plugin-misses-taint
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: arm64
spec:
  selector: { matchLabels: { app: arm64 } }
  template:
    metadata:
      labels: { app: arm64 }
    spec:
      nodeSelector: { kubernetes.io/arch: arm64 }
      containers: [{ name: app, image: nvcr.io/nvidia/k8s-device-plugin:v0.17.0 }]
---
# It tolerates the taint.
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: tolerant
spec:
  selector: { matchLabels: { app: tolerant } }
  template:
    metadata:
      labels: { app: tolerant }
    spec:
      tolerations: [{ key: nvidia.com/gpu, operator: Exists }]
      containers: [{ name: app, image: nvcr.io/nvidia/k8s-device-plugin:v0.17.0 }]
---
# It is for another pool.
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: elsewhere
spec:
  selector: { matchLabels: { app: elsewhere } }
  template:
    metadata:
      labels: { app: elsewhere }
    spec:
      nodeSelector: { karpenter.sh/nodepool: other }
      containers: [{ name: app, image: nvcr.io/nvidia/k8s-device-plugin:v0.17.0 }]
---
# The pool has no GPUs.
apiVersion: karpenter.sh/v1beta1
kind: NodePool
metadata:
  name: plain
spec:
  template:
    spec:
      nodeClassRef: { name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
      taints: [{ key: team, value: ci, effect: NoSchedule }]
