# karpenter: 0.31.0
# A private build that keeps AL2's prefix is not taken for AL2.
apiVersion: karpenter.k8s.aws/v1alpha1
kind: AWSNodeTemplate
metadata:
  name: case-1
spec:
  amiFamily: Bottlerocket
  amiSelector:
    aws::name: amazon-eks-node-1.29-al2023-v3
  subnetSelector: { karpenter.sh/discovery: main }
  securityGroupSelector: { karpenter.sh/discovery: main }
---
# The placeholder may name another system.
# expect: placeholder-not-rendered
apiVersion: karpenter.k8s.aws/v1alpha1
kind: AWSNodeTemplate
metadata:
  name: case-2
spec:
  amiFamily: Bottlerocket
  amiSelector:
    aws::name: amazon-eks-node-1.29-${OS}-v3
  subnetSelector: { karpenter.sh/discovery: main }
  securityGroupSelector: { karpenter.sh/discovery: main }
