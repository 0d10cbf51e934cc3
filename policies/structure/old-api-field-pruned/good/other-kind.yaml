# A node class never had the fields of a pool.
# expect: field-misplaced
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-1
spec:
  amiSelectorTerms:
    - alias: al2023@v20250915
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  ttlSecondsAfterEmpty: 30
  disruption: { expireAfter: 720h }
  template:
    spec: { resources: {}, nodeClassRef: { apiVersion: karpenter.k8s.aws/v1 } }
---
# Nor a pool those of a node class.
# expect: field-misplaced
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-2
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
  launchTemplate: main
