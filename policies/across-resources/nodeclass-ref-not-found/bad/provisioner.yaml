# karpenter: 0.31.0
# expect: nodeclass-ref-not-found
apiVersion: karpenter.sh/v1alpha5
kind: Provisioner
metadata:
  name: default
spec:
  providerRef: { name: gpu }
---
apiVersion: karpenter.sh/v1alpha5
kind: Provisioner
metadata:
  name: sound
spec:
  providerRef: { name: default }
---
# An inline provider needs no template.
apiVersion: karpenter.sh/v1alpha5
kind: Provisioner
metadata:
  name: inline
spec:
  provider: { subnetSelector: { Name: main }, securityGroupSelector: { Name: main } }
---
apiVersion: karpenter.k8s.aws/v1alpha1
kind: AWSNodeTemplate
metadata:
  name: default
spec:
  subnetSelector: { karpenter.sh/discovery: main }
  securityGroupSelector: { karpenter.sh/discovery: main }
