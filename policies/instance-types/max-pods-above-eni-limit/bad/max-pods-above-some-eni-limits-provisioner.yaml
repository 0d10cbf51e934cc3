# karpenter: 0.31.0
# expect: max-pods-above-some-eni-limits
apiVersion: karpenter.sh/v1alpha5
kind: Provisioner
metadata:
  name: default
spec:
  providerRef: { name: default }
  requirements:
    - { key: node.kubernetes.io/instance-type, operator: In, values: [t3.medium, m5.large] }
  kubeletConfiguration: { maxPods: 29 }
---
apiVersion: karpenter.k8s.aws/v1alpha1
kind: AWSNodeTemplate
metadata:
  name: default
spec:
  subnetSelector: { karpenter.sh/discovery: main }
  securityGroupSelector: { karpenter.sh/discovery: main }
