apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: gpu
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
      taints:
        - { key: nvidia.com/gpu, effect: NoSchedule }
        - { key: team, value: ml, effect: NoSchedule }
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: ci
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
      taints: [{ key: team, value: ci, effect: NoSchedule }]
---
# It is meant for a pool without GPUs.
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: device-plugin
spec:
  selector: { matchLabels: { app: device-plugin } }
  template:
    metadata:
      labels: { app: device-plugin }
    spec:
      nodeSelector:
        karpenter.sh/nodepool: ci
      tolerations:
        - { key: nvidia.com/gpu, operator: Exists }
      containers: [{ name: app, image: nvcr.io/nvidia/k8s-device-plugin:v0.17.4 }]
---
# Another DaemonSet.
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: agent
spec:
  selector: { matchLabels: { app: agent } }
  template:
    metadata:
      labels: { app: agent }
    spec:
      tolerations:
        - { key: nvidia.com/gpu, operator: Exists }
      containers: [{ name: app, image: example.com/app:1 }]
