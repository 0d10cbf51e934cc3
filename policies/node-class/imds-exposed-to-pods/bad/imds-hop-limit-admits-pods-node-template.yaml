# karpenter: 0.31.0
# The default.
# expect: imds-hop-limit-admits-pods
apiVersion: karpenter.k8s.aws/v1alpha1
kind: AWSNodeTemplate
metadata:
  name: default
spec:
  amiSelector:
    aws-ids: ami-0123456789abcdef0
  subnetSelector: { karpenter.sh/discovery: main }
  securityGroupSelector: { karpenter.sh/discovery: main }
