# karpenter: 0.31.0
# expect: api-version-deprecated
apiVersion: karpenter.sh/v1alpha5
kind: Provisioner
metadata:
  name: case-1
spec:
  providerRef: { name: default }
  requirements:
    - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
---
# expect: api-version-deprecated
apiVersion: karpenter.k8s.aws/v1alpha1
kind: AWSNodeTemplate
metadata:
  name: case-2
spec:
  amiSelector:
    aws-ids: ami-0123456789abcdef0
  subnetSelector: { karpenter.sh/discovery: main }
  securityGroupSelector: { karpenter.sh/discovery: main }
