# karpenter: 0.31.0
# expect: constraint-violated
apiVersion: karpenter.sh/v1alpha5
kind: Provisioner
metadata:
  labels: { team: data }
spec:
  providerRef: { name: default }
  consolidation: { enabled: true }
---
# expect: constraint-violated
apiVersion: karpenter.k8s.aws/v1alpha1
kind: AWSNodeTemplate
metadata:
  labels: { team: data }
spec:
  subnetSelector: { karpenter.sh/discovery: main }
  securityGroupSelector: { karpenter.sh/discovery: main }
