# karpenter: 0.31.0
# expect: value-wrong-type
apiVersion: karpenter.sh/v1alpha5
kind: Provisioner
metadata:
  name: general
spec:
  providerRef: { name: default }
  consolidation: { enabled: true }
  ttlSecondsUntilExpired: 720h
---
# expect: value-wrong-type
apiVersion: karpenter.k8s.aws/v1alpha1
kind: AWSNodeTemplate
metadata:
  name: default
spec:
  subnetSelector: { karpenter.sh/discovery: main }
  securityGroupSelector: { karpenter.sh/discovery: main }
  tags: [team]
