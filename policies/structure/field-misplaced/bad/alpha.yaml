# karpenter: 0.31.0
# expect: field-misplaced
apiVersion: karpenter.sh/v1alpha5
kind: Provisioner
metadata:
  name: general
spec:
  providerRef: { name: default }
  consolidation: { enabled: true }
  maxPods: 110
---
# expect: field-misplaced
apiVersion: karpenter.k8s.aws/v1alpha1
kind: AWSNodeTemplate
metadata:
  name: default
spec:
  subnetSelector: { karpenter.sh/discovery: main }
  securityGroupSelector: { karpenter.sh/discovery: main }
  httpTokens: required
