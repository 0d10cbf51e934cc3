# karpenter: 1.0.5
# Its maxPods is for its own nodes, though a class has its name.
apiVersion: karpenter.sh/v1beta1
kind: NodePool
metadata:
  name: default
spec:
  template:
    spec:
      nodeClassRef: { name: default }
      requirements:
        - { key: node.kubernetes.io/instance-type, operator: In, values: [m5.4xlarge] }
      kubelet: { maxPods: 30 }
---
# This pool uses the class, which sets none.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: mixed
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: node.kubernetes.io/instance-type, operator: In, values: [t3.medium, m5.4xlarge] }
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
