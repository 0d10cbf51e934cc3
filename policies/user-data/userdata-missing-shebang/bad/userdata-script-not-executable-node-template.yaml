# karpenter: 0.31.0
# expect: userdata-script-not-executable+12
apiVersion: karpenter.k8s.aws/v1alpha1
kind: AWSNodeTemplate
metadata:
  name: default
spec:
  amiFamily: Ubuntu
  amiSelector:
    aws::ids: ami-0123456789abcdef0
  subnetSelector: { karpenter.sh/discovery: main }
  securityGroupSelector: { karpenter.sh/discovery: main }
  userData: |
    sysctl -w vm.max_map_count=262144
