# karpenter: 0.31.0
# expect: bottlerocket-data-volume-not-sized
apiVersion: karpenter.k8s.aws/v1alpha1
kind: AWSNodeTemplate
metadata:
  name: default
spec:
  amiFamily: Bottlerocket
  amiSelector:
    aws-ids: ami-0123456789abcdef0
  subnetSelector: { karpenter.sh/discovery: main }
  securityGroupSelector: { karpenter.sh/discovery: main }
  blockDeviceMappings:
    - deviceName: /dev/xvda
      ebs: { volumeSize: 50G }
---
# Custom on Bottlerocket.
# expect: bottlerocket-data-volume-not-sized+12
apiVersion: karpenter.k8s.aws/v1alpha1
kind: AWSNodeTemplate
metadata:
  name: case-2
spec:
  amiFamily: Custom
  amiSelector:
    aws::name: bottlerocket-aws-k8s-1.27-x86_64-v1.26.2-360b7a38
  subnetSelector: { karpenter.sh/discovery: main }
  securityGroupSelector: { karpenter.sh/discovery: main }
  blockDeviceMappings:
    - { deviceName: /dev/xvda, ebs: { volumeSize: 100Gi } }
  userData: |
    [settings.kubernetes]
    cluster-name = "main"
    api-server = "https://example.com"
    cluster-certificate = "Y2VydA=="
