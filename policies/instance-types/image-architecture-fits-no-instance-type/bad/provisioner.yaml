# karpenter: 0.31.0
# expect: image-architecture-fits-no-instance-type
apiVersion: karpenter.sh/v1alpha5
kind: Provisioner
metadata:
  name: default
spec:
  providerRef: { name: default }
  requirements:
    - { key: karpenter.k8s.aws/instance-family, operator: In, values: [c7g, m7g] }
    - { key: kubernetes.io/arch, operator: In, values: [amd64, arm64] }
---
apiVersion: karpenter.k8s.aws/v1alpha1
kind: AWSNodeTemplate
metadata:
  name: default
spec:
  amiFamily: AL2
  amiSelector:
    aws::name: amazon-eks-node-1.27-v20231002
    aws::owners: amazon
  subnetSelector: { karpenter.sh/discovery: main }
  securityGroupSelector: { karpenter.sh/discovery: main }
