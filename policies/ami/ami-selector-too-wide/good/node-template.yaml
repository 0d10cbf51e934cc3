# karpenter: 0.31.0
# Your own builds.
apiVersion: karpenter.k8s.aws/v1alpha1
kind: AWSNodeTemplate
metadata:
  name: case-1
spec:
  amiSelector:
    aws::name: amazon-eks-node-*
    aws::owners: self
  subnetSelector: { karpenter.sh/discovery: main }
  securityGroupSelector: { karpenter.sh/discovery: main }
---
# Narrowed by a tag.
apiVersion: karpenter.k8s.aws/v1alpha1
kind: AWSNodeTemplate
metadata:
  name: case-2
spec:
  amiSelector:
    aws::name: amazon-eks-node-*
    approved: "true"
  subnetSelector: { karpenter.sh/discovery: main }
  securityGroupSelector: { karpenter.sh/discovery: main }
