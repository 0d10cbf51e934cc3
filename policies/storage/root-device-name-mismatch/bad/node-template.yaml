# karpenter: 0.31.0
# The default family and its own image.
# expect: root-device-name-mismatch
apiVersion: karpenter.k8s.aws/v1alpha1
kind: AWSNodeTemplate
metadata:
  name: default
spec:
  subnetSelector: { karpenter.sh/discovery: main }
  securityGroupSelector: { karpenter.sh/discovery: main }
  blockDeviceMappings:
    - deviceName: /dev/sda1
      ebs: { volumeSize: 100Gi }
---
# AL2 by name.
# expect: root-device-name-mismatch
apiVersion: karpenter.k8s.aws/v1alpha1
kind: AWSNodeTemplate
metadata:
  name: case-2
spec:
  amiFamily: AL2
  amiSelector:
    aws::name: amazon-eks-node-1.27-v20230825
  subnetSelector: { karpenter.sh/discovery: main }
  securityGroupSelector: { karpenter.sh/discovery: main }
  blockDeviceMappings:
    - { deviceName: /dev/sda1, ebs: { volumeSize: 100Gi } }
---
# Ubuntu by name.
# expect: root-device-name-mismatch
apiVersion: karpenter.k8s.aws/v1alpha1
kind: AWSNodeTemplate
metadata:
  name: case-3
spec:
  amiFamily: Ubuntu
  amiSelector:
    aws::name: ubuntu-eks/k8s_1.27/images/hvm-ssd/ubuntu-focal-20.04-amd64-server-20230714
  subnetSelector: { karpenter.sh/discovery: main }
  securityGroupSelector: { karpenter.sh/discovery: main }
  blockDeviceMappings:
    - { deviceName: /dev/xvda, ebs: { volumeSize: 100Gi } }
---
# Windows by name.
# expect: root-device-name-mismatch
apiVersion: karpenter.k8s.aws/v1alpha1
kind: AWSNodeTemplate
metadata:
  name: case-4
spec:
  amiFamily: Windows2022
  amiSelector:
    aws::name: Windows_Server-2022-English-Core-EKS_Optimized-1.27-2023.08.17
  subnetSelector: { karpenter.sh/discovery: main }
  securityGroupSelector: { karpenter.sh/discovery: main }
  blockDeviceMappings:
    - { deviceName: /dev/xvda, ebs: { volumeSize: 100Gi } }
---
# The default image of Windows.
# expect: root-device-name-mismatch
apiVersion: karpenter.k8s.aws/v1alpha1
kind: AWSNodeTemplate
metadata:
  name: case-5
spec:
  amiFamily: Windows2022
  subnetSelector: { karpenter.sh/discovery: main }
  securityGroupSelector: { karpenter.sh/discovery: main }
  blockDeviceMappings:
    - { deviceName: /dev/xvda, ebs: { volumeSize: 100Gi } }
