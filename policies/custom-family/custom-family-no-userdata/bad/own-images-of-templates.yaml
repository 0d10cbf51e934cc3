# karpenter: 0.31.0
# Stock words, but not a stock name.
# expect: custom-family-no-userdata-private-image
apiVersion: karpenter.k8s.aws/v1alpha1
kind: AWSNodeTemplate
metadata:
  name: case-1
spec:
  amiFamily: Custom
  amiSelector: { "aws::name": eks-node-v7 }
  subnetSelector: { karpenter.sh/discovery: main }
  securityGroupSelector: { karpenter.sh/discovery: main }
---
# A word of its own.
# expect: custom-family-no-userdata-private-image
apiVersion: karpenter.k8s.aws/v1alpha1
kind: AWSNodeTemplate
metadata:
  name: case-2
spec:
  amiFamily: Custom
  amiSelector: { "aws::name": amazon-eks-node-1.28-selfjoin-v7 }
  subnetSelector: { karpenter.sh/discovery: main }
  securityGroupSelector: { karpenter.sh/discovery: main }
---
# In your own account.
# expect: custom-family-no-userdata-private-image
apiVersion: karpenter.k8s.aws/v1alpha1
kind: AWSNodeTemplate
metadata:
  name: case-3
spec:
  amiFamily: Custom
  amiSelector: { "aws::name": amazon-eks-node-1.28-v20231106, "aws::owners": self }
  subnetSelector: { karpenter.sh/discovery: main }
  securityGroupSelector: { karpenter.sh/discovery: main }
