# karpenter: 0.31.0
# An id.
apiVersion: karpenter.k8s.aws/v1alpha1
kind: AWSNodeTemplate
metadata:
  name: case-1
spec:
  amiSelector:
    aws-ids: ami-0123456789abcdef0
  subnetSelector: { karpenter.sh/discovery: main }
  securityGroupSelector: { karpenter.sh/discovery: main }
---
# The launch template names the image.
apiVersion: karpenter.k8s.aws/v1alpha1
kind: AWSNodeTemplate
metadata:
  name: case-2
spec:
  subnetSelector: { karpenter.sh/discovery: main }
  launchTemplate: main-node
---
# No wildcard.
apiVersion: karpenter.k8s.aws/v1alpha1
kind: AWSNodeTemplate
metadata:
  name: case-3
spec:
  amiFamily: AL2
  amiSelector:
    aws::name: amazon-eks-node-1.27
  subnetSelector: { karpenter.sh/discovery: main }
  securityGroupSelector: { karpenter.sh/discovery: main }
---
# No stock name starts so.
apiVersion: karpenter.k8s.aws/v1alpha1
kind: AWSNodeTemplate
metadata:
  name: case-4
spec:
  amiFamily: AL2
  amiSelector:
    aws::name: eks-node-1.27-v*
  subnetSelector: { karpenter.sh/discovery: main }
  securityGroupSelector: { karpenter.sh/discovery: main }
---
# A private build, with a word of its own.
apiVersion: karpenter.k8s.aws/v1alpha1
kind: AWSNodeTemplate
metadata:
  name: case-5
spec:
  amiFamily: AL2
  amiSelector:
    aws::name: amazon-eks-node-1.27-hardened-*
  subnetSelector: { karpenter.sh/discovery: main }
  securityGroupSelector: { karpenter.sh/discovery: main }
