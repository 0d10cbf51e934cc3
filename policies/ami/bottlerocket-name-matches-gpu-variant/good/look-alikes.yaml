# The variant is named.
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-1
spec:
  amiFamily: Bottlerocket
  amiSelectorTerms:
    - name: bottlerocket-aws-k8s-1.33-nvidia-*-v1.47.0-*
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
---
# Your own copies.
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-2
spec:
  amiFamily: Bottlerocket
  amiSelectorTerms:
    - { name: bottlerocket-aws-k8s-1.33-*-v1.47.0-*, owner: self }
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
---
# Karpenter ignores a name beside a parameter.
# expect: ami-ssm-parameter-not-alone
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-3
spec:
  amiFamily: Bottlerocket
  amiSelectorTerms:
    - { ssmParameter: /platform/ami, name: bottlerocket-aws-k8s-1.33-*-v1.47.0-* }
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
