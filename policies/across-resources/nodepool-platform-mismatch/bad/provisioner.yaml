# karpenter: 0.31.0
# expect: nodepool-platform-mismatch
apiVersion: karpenter.sh/v1alpha5
kind: Provisioner
metadata:
  name: default
spec:
  providerRef: { name: default }
  requirements:
    - { key: kubernetes.io/arch, operator: In, values: [arm64] }
  ttlSecondsAfterEmpty: 60
---
apiVersion: karpenter.k8s.aws/v1alpha1
kind: AWSNodeTemplate
metadata:
  name: default
spec:
  amiFamily: AL2
  amiSelector:
    aws::name: amazon-eks-node-1.27-v20230825
  subnetSelector: { karpenter.sh/discovery: main }
  securityGroupSelector: { karpenter.sh/discovery: main }
---
apiVersion: karpenter.k8s.aws/v1alpha1
kind: AWSNodeTemplate
metadata:
  name: arm
spec:
  amiFamily: AL2
  amiSelector:
    aws::name: amazon-eks-arm64-node-1.27-v20230825
  subnetSelector: { karpenter.sh/discovery: main }
  securityGroupSelector: { karpenter.sh/discovery: main }
---
# The only image is for arm64.
# expect: nodepool-platform-mismatch
apiVersion: karpenter.sh/v1alpha5
kind: Provisioner
metadata:
  name: x86
spec:
  providerRef: { name: arm }
  requirements: [{ key: kubernetes.io/arch, operator: In, values: [amd64] }]
