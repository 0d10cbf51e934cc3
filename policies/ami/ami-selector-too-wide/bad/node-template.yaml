# karpenter: 0.31.0
# expect: ami-selector-too-wide
apiVersion: karpenter.k8s.aws/v1alpha1
kind: AWSNodeTemplate
metadata:
  name: default
spec:
  amiSelector:
    aws::name: amazon-eks-node-1.32-v20250915,amazon-eks-gpu-node-1.32-v20250915
  subnetSelector: { karpenter.sh/discovery: main }
  securityGroupSelector: { karpenter.sh/discovery: main }
---
# Any Kubernetes version.
# expect: ami-selector-too-wide
apiVersion: karpenter.k8s.aws/v1alpha1
kind: AWSNodeTemplate
metadata:
  name: case-2
spec:
  amiFamily: AL2
  amiSelector:
    aws::name: amazon-eks-node-*
  subnetSelector: { karpenter.sh/discovery: main }
  securityGroupSelector: { karpenter.sh/discovery: main }
---
# Any variant of AL2.
# expect: ami-selector-too-wide
apiVersion: karpenter.k8s.aws/v1alpha1
kind: AWSNodeTemplate
metadata:
  name: case-3
spec:
  amiFamily: AL2
  amiSelector:
    aws::name: amazon-eks-*-1.27-v*
  subnetSelector: { karpenter.sh/discovery: main }
  securityGroupSelector: { karpenter.sh/discovery: main }
---
# Any variant of Bottlerocket.
# expect: ami-selector-too-wide
apiVersion: karpenter.k8s.aws/v1alpha1
kind: AWSNodeTemplate
metadata:
  name: case-4
spec:
  amiFamily: Bottlerocket
  amiSelector:
    aws::name: bottlerocket-aws-k8s-1.27-*
  subnetSelector: { karpenter.sh/discovery: main }
  securityGroupSelector: { karpenter.sh/discovery: main }
---
# Standard and NVIDIA images for ARM.
# expect: ami-selector-too-wide
apiVersion: karpenter.k8s.aws/v1alpha1
kind: AWSNodeTemplate
metadata:
  name: case-5
spec:
  amiFamily: Bottlerocket
  amiSelector:
    aws::name: bottlerocket-aws-k8s-1.27-aarch64-v1.15.0-c9af43ad,bottlerocket-aws-k8s-1.27-nvidia-aarch64-v1.15.0-c9af43ad
  subnetSelector: { karpenter.sh/discovery: main }
  securityGroupSelector: { karpenter.sh/discovery: main }
