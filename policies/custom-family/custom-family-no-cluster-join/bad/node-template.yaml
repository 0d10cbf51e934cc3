# karpenter: 0.31.0
# expect: custom-family-no-cluster-join+11
apiVersion: karpenter.k8s.aws/v1alpha1
kind: AWSNodeTemplate
metadata:
  name: default
spec:
  amiFamily: Custom
  amiSelector:
    aws::name: bottlerocket-aws-k8s-1.33-x86_64-v1.47.0-*
  subnetSelector: { karpenter.sh/discovery: main }
  securityGroupSelector: { karpenter.sh/discovery: main }
  userData: |
    [settings.host-containers.admin]
    enabled = false
