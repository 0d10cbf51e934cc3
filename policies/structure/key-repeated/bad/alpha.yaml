# karpenter: 0.31.0
# expect: key-repeated
apiVersion: karpenter.sh/v1alpha5
kind: Provisioner
metadata:
  name: case-1
spec:
  providerRef: { name: default }
  ttlSecondsAfterEmpty: 300
  ttlSecondsAfterEmpty: 30
---
# expect: key-repeated
apiVersion: karpenter.k8s.aws/v1alpha1
kind: AWSNodeTemplate
metadata:
  name: case-2
spec:
  subnetSelector: { karpenter.sh/discovery: main }
  securityGroupSelector: { karpenter.sh/discovery: main }
  tags: { team: a, team: b }
