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
