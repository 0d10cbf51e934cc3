# karpenter: 0.31.0
# The webhook adds amd64 and Linux.
apiVersion: karpenter.sh/v1alpha5
kind: Provisioner
metadata:
  name: default
spec:
  providerRef: { name: default }
  requirements: [{ key: karpenter.sh/capacity-type, operator: In, values: [spot] }, { key: karpenter.k8s.aws/instance-category, operator: In, values: [g] }]
  taints: [{ key: nvidia.com/gpu, effect: NoSchedule }]
---
# It selects a default.
# expect: device-plugin-misses-taint
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: amd64
spec:
  selector: { matchLabels: { app: amd64 } }
  template:
    metadata:
      labels: { app: amd64 }
    spec:
      nodeSelector: { kubernetes.io/arch: amd64, karpenter.sh/capacity-type: spot }
      containers: [{ name: app, image: nvcr.io/nvidia/k8s-device-plugin:v0.17.0 }]
---
# It is for other nodes.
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
# So is this one.
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: not-amd64
spec:
  selector: { matchLabels: { app: not-amd64 } }
  template:
    metadata:
      labels: { app: not-amd64 }
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions: [{ key: kubernetes.io/arch, operator: NotIn, values: [amd64] }]
      containers: [{ name: app, image: nvcr.io/nvidia/k8s-device-plugin:v0.17.0 }]
---
# The second term fits.
# expect: device-plugin-misses-taint
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: second-term
spec:
  selector: { matchLabels: { app: second-term } }
  template:
    metadata:
      labels: { app: second-term }
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions: [{ key: kubernetes.io/arch, operator: In, values: [arm64] }]
              - matchExpressions:
                  - { key: kubernetes.io/os, operator: In, values: [linux] }
                  - { key: kubernetes.io/arch, operator: NotIn, values: [arm64] }
                  - { key: karpenter.sh/capacity-type, operator: In, values: [spot] }
      containers: [{ name: app, image: nvcr.io/nvidia/k8s-device-plugin:v0.17.0 }]
---
# No term does.
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: no-term
spec:
  selector: { matchLabels: { app: no-term } }
  template:
    metadata:
      labels: { app: no-term }
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions: [{ key: kubernetes.io/arch, operator: In, values: [arm64] }]
              - matchExpressions: [{ key: kubernetes.io/os, operator: DoesNotExist }]
      containers: [{ name: app, image: nvcr.io/nvidia/k8s-device-plugin:v0.17.0 }]
---
# It is no device plugin.
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: logs
spec:
  selector: { matchLabels: { app: logs } }
  template:
    metadata:
      labels: { app: logs }
    spec:
      containers: [{ name: app, image: example.com/app:1 }]
