# expect: value-wrong-type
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
  disruption:
    consolidateAfter: 1m
    budgets:
      - nodes: 2
---
# expect: value-wrong-type
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: general
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.k8s.aws/instance-generation, operator: Gt, values: [4] }
---
# expect: value-wrong-type
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: default
spec:
  role: node
  amiSelectorTerms:
    - alias: al2023@v20240807
  subnetSelectorTerms:
    - tags: { karpenter.sh/discovery: main }
  securityGroupSelectorTerms:
    - tags: { karpenter.sh/discovery: main }
  kubelet:
    kubeReserved: { cpu: 1 }
