# One variant for each architecture.
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-1
spec:
  amiFamily: Bottlerocket
  amiSelectorTerms:
    - name: bottlerocket-aws-k8s-1.33-aarch64-v1.47.0-*
    - name: bottlerocket-aws-k8s-1.33-nvidia-x86_64-v1.47.0-*
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
---
# Any architecture.
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-2
spec:
  amiFamily: AL2023
  amiSelectorTerms:
    - name: amazon-eks-node-al2023-*-standard-1.33-v20250915
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
---
# Private images.
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-3
spec:
  amiFamily: AL2023
  amiSelectorTerms:
    - name: amazon-eks-node-acme-*
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
---
# Stock words, but no stock name.
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-4
spec:
  amiFamily: AL2023
  amiSelectorTerms:
    - name: eks-node-*
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
---
# Your own builds.
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-5
spec:
  amiFamily: AL2023
  amiSelectorTerms:
    - { name: amazon-eks-node-*, owner: self }
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
---
# Narrowed by a tag.
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-6
spec:
  amiFamily: AL2023
  amiSelectorTerms:
    - { name: amazon-eks-node-*, tags: { approved: "true" } }
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
---
# One image, whatever it is.
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-7
spec:
  amiFamily: AL2023
  amiSelectorTerms:
    - name: amazon-eks-node
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
---
# Karpenter ignores the NVIDIA names and the wildcard, which stand beside a parameter.
# expect: ami-ssm-parameter-not-alone
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-8
spec:
  amiFamily: AL2023
  amiSelectorTerms:
    - name: amazon-eks-node-al2023-x86_64-standard-1.33-v20250915
    - name: amazon-eks-node-al2023-arm64-standard-1.33-v20250915
    - { ssmParameter: /platform/ami, name: amazon-eks-node-al2023-x86_64-nvidia-1.33-v20250915 }
    - { ssmParameter: /platform/ami, name: amazon-eks-node-al2023-arm64-nvidia-1.33-v20250915 }
    - { ssmParameter: /platform/ami, name: amazon-eks-node-al2023-* }
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
---
# The same for the standard names.
# expect: ami-ssm-parameter-not-alone
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-9
spec:
  amiFamily: AL2023
  amiSelectorTerms:
    - name: amazon-eks-node-al2023-x86_64-nvidia-1.33-v20250915
    - name: amazon-eks-node-al2023-arm64-nvidia-1.33-v20250915
    - { ssmParameter: /platform/ami, name: amazon-eks-node-al2023-x86_64-standard-1.33-v20250915 }
    - { ssmParameter: /platform/ami, name: amazon-eks-node-al2023-arm64-standard-1.33-v20250915 }
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
