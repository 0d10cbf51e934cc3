apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: general
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
      taints: [{ key: nvidia.com/gpu, effect: NoSchedule }]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: warm
spec:
  selector: { matchLabels: { app: warm } }
  template:
    metadata:
      labels: { app: warm }
    spec:
      nodeSelector: { karpenter.sh/nodepool: general }
      initContainers: [{ name: warm, image: example.com/warm:1, resources: { limits: { nvidia.com/gpu: 1 } } }]
      containers: [{ name: app, image: example.com/app:1 }]
