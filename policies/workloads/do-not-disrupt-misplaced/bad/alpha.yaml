# karpenter: 0.32.0
# A Provisioner.
# expect: do-not-disrupt-misplaced
apiVersion: karpenter.sh/v1alpha5
kind: Provisioner
metadata:
  name: case-1
  annotations:
    karpenter.sh/do-not-disrupt: "true"
spec:
  providerRef: { name: default }
---
# A node template.
# expect: do-not-disrupt-misplaced
apiVersion: karpenter.k8s.aws/v1alpha1
kind: AWSNodeTemplate
metadata:
  name: case-2
  annotations:
    karpenter.sh/do-not-disrupt: "true"
spec:
  subnetSelector: { karpenter.sh/discovery: main }
  securityGroupSelector: { karpenter.sh/discovery: main }
