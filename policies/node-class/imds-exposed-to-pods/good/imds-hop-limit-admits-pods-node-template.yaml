# karpenter: 0.31.0
# With a block of its own, the limit is EC2's.
apiVersion: karpenter.k8s.aws/v1alpha1
kind: AWSNodeTemplate
metadata:
  name: case-1
spec:
  amiSelector:
    aws-ids: ami-0123456789abcdef0
  subnetSelector: { karpenter.sh/discovery: main }
  securityGroupSelector: { karpenter.sh/discovery: main }
  metadataOptions: { httpTokens: required }
---
# The launch template decides.
apiVersion: karpenter.k8s.aws/v1alpha1
kind: AWSNodeTemplate
metadata:
  name: case-2
spec:
  subnetSelector: { karpenter.sh/discovery: main }
  launchTemplate: main-node
