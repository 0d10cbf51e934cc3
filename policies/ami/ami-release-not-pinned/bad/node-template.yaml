# karpenter: 0.31.0
# No selector.
# expect: ami-release-not-pinned
apiVersion: karpenter.k8s.aws/v1alpha1
kind: AWSNodeTemplate
metadata:
  name: default
spec:
  subnetSelector: { karpenter.sh/discovery: main }
  securityGroupSelector: { karpenter.sh/discovery: main }
---
# The release is a wildcard.
# expect: ami-release-not-pinned
apiVersion: karpenter.k8s.aws/v1alpha1
kind: AWSNodeTemplate
metadata:
  name: case-2
spec:
  amiFamily: AL2
  amiSelector:
    aws::name: amazon-eks-node-1.27-v*
  subnetSelector: { karpenter.sh/discovery: main }
  securityGroupSelector: { karpenter.sh/discovery: main }
---
# The variant is fixed before the first wildcard.
# expect: ami-release-not-pinned
apiVersion: karpenter.k8s.aws/v1alpha1
kind: AWSNodeTemplate
metadata:
  name: case-3
spec:
  amiFamily: AL2
  amiSelector:
    aws::name: amazon-eks-gpu-*-1.27-v*
  subnetSelector: { karpenter.sh/discovery: main }
  securityGroupSelector: { karpenter.sh/discovery: main }
