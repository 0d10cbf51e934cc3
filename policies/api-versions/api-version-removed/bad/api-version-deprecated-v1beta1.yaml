# karpenter: 0.37.0
# expect: api-version-deprecated
apiVersion: karpenter.k8s.aws/v1beta1
kind: EC2NodeClass
metadata:
  name: default
spec:
  amiFamily: AL2
  amiSelectorTerms:
    - id: ami-0123456789abcdef0
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
---
# A pool is yours to migrate, even if something owns it.
# expect: api-version-deprecated
apiVersion: karpenter.sh/v1beta1
kind: NodePool
metadata:
  name: case-2
  ownerReferences:
    - { apiVersion: example.com/v1, kind: Cluster, name: main, uid: 6f1c2a9e-0b7d-4c55-9a3e-2d8f4b1e7c60 }
spec:
  template:
    spec:
      nodeClassRef: { name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
