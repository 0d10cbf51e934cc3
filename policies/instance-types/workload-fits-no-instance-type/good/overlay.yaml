# An overlay can add devices.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: default
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
        - { key: node.kubernetes.io/instance-type, operator: In, values: [g6f.large] }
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
apiVersion: karpenter.sh/v1alpha1
kind: NodeOverlay
metadata:
  name: shared-gpu
spec:
  requirements: []
  capacity: { nvidia.com/gpu: "1" }
---
apiVersion: v1
kind: Pod
metadata:
  name: gpu
spec:
  containers:
    - name: app
      image: example.com/app:1
      resources: { limits: { nvidia.com/gpu: 1 } }
