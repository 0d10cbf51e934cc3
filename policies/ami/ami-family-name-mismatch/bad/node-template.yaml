# karpenter: 0.31.0
# The family defaults to AL2, and the second name is not.
# expect: ami-family-name-mismatch
apiVersion: karpenter.k8s.aws/v1alpha1
kind: AWSNodeTemplate
metadata:
  name: default
spec:
  amiSelector:
    aws::name: amazon-eks-node-1.32-v20250915,bottlerocket-aws-k8s-1.33-aarch64-v1.47.0-*
  subnetSelector: { karpenter.sh/discovery: main }
  securityGroupSelector: { karpenter.sh/discovery: main }
---
# An AL2 name under Bottlerocket.
# expect: ami-family-name-mismatch
apiVersion: karpenter.k8s.aws/v1alpha1
kind: AWSNodeTemplate
metadata:
  name: case-2
spec:
  amiFamily: Bottlerocket
  amiSelector:
    aws::name: amazon-eks-node-1.27-v20230825
  subnetSelector: { karpenter.sh/discovery: main }
  securityGroupSelector: { karpenter.sh/discovery: main }
---
# An AL2023 name under the default family.
# expect: ami-family-name-mismatch
apiVersion: karpenter.k8s.aws/v1alpha1
kind: AWSNodeTemplate
metadata:
  name: case-3
spec:
  amiSelector:
    aws::name: amazon-eks-node-al2023-x86_64-standard-1.29-v20240307
  subnetSelector: { karpenter.sh/discovery: main }
  securityGroupSelector: { karpenter.sh/discovery: main }
---
# A Windows name under AL2.
# expect: ami-family-name-mismatch
apiVersion: karpenter.k8s.aws/v1alpha1
kind: AWSNodeTemplate
metadata:
  name: case-4
spec:
  amiFamily: AL2
  amiSelector:
    aws::name: Windows_Server-2022-English-Core-EKS_Optimized-1.27-2023.08.17
  subnetSelector: { karpenter.sh/discovery: main }
  securityGroupSelector: { karpenter.sh/discovery: main }
