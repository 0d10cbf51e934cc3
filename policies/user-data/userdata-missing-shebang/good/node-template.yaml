# karpenter: 0.31.0
# Bottlerocket runs no script at all.
# expect: userdata-format-mismatch+12
apiVersion: karpenter.k8s.aws/v1alpha1
kind: AWSNodeTemplate
metadata:
  name: default
spec:
  amiFamily: Custom
  amiSelector:
    aws::name: bottlerocket-aws-k8s-1.27-x86_64-v1.26.2-360b7a38
  subnetSelector: { karpenter.sh/discovery: main }
  securityGroupSelector: { karpenter.sh/discovery: main }
  userData: |
    echo hello
