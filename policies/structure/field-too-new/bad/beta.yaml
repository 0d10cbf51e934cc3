# karpenter: 0.33.0
# expect: field-too-new
apiVersion: karpenter.sh/v1beta1
kind: NodePool
metadata:
  name: general
spec:
  template:
    spec:
      nodeClassRef: { name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
  disruption:
    budgets:
      - nodes: 20%
---
# expect: field-too-new
apiVersion: karpenter.k8s.aws/v1beta1
kind: EC2NodeClass
metadata:
  name: default
spec:
  role: node
  amiFamily: AL2
  amiSelectorTerms:
    - id: ami-0123456789abcdef0
  subnetSelectorTerms:
    - tags: { karpenter.sh/discovery: main }
  securityGroupSelectorTerms:
    - tags: { karpenter.sh/discovery: main }
  instanceStorePolicy: RAID0
