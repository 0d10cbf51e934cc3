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
