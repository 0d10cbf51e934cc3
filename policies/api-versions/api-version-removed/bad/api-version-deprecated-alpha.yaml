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
---
# A pool is yours to migrate, even if something owns it.
# expect: api-version-deprecated
apiVersion: karpenter.sh/v1alpha5
kind: Provisioner
metadata:
  name: case-3
  ownerReferences:
    - { apiVersion: example.com/v1, kind: Cluster, name: main, uid: 6f1c2a9e-0b7d-4c55-9a3e-2d8f4b1e7c60 }
spec:
  providerRef: { name: default }
---
# No pool owns it, so Karpenter did not make it.
# expect: api-version-deprecated
apiVersion: karpenter.sh/v1alpha5
kind: Machine
metadata:
  name: case-4
