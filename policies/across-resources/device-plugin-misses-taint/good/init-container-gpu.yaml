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
      tolerations:
        - { key: team, operator: Exists }
      initContainers: [{ name: check, image: example.com/check:1, resources: { limits: { nvidia.com/gpu: 1 } } }]
      containers: [{ name: app, image: nvcr.io/nvidia/k8s-device-plugin:v0.17.4 }]
