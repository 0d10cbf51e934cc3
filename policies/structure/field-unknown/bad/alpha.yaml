# karpenter: 0.31.0
# expect: field-unknown
apiVersion: karpenter.sh/v1alpha5
kind: Provisioner
metadata:
  name: general
spec:
  providerRef: { name: default }
  consolidation: { enabled: true }
  minimumNodes: 2
---
# expect: field-unknown
apiVersion: karpenter.k8s.aws/v1alpha1
kind: AWSNodeTemplate
metadata:
  name: default
spec:
  subnetSelector: { karpenter.sh/discovery: main }
  securityGroupSelector: { karpenter.sh/discovery: main }
  keyName: admin
