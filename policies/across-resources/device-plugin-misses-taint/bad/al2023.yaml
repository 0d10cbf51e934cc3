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
# expect: device-plugin-misses-taint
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
        - { key: nvidia.com/gpu, operator: Exists }
      containers: [{ name: app, image: nvcr.io/nvidia/k8s-device-plugin:v0.17.4 }]
---
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: default
spec:
  amiSelectorTerms:
    - alias: al2023@v20250915
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
---
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: other
spec:
  amiSelectorTerms:
    - alias: bottlerocket@v1.47.0
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
