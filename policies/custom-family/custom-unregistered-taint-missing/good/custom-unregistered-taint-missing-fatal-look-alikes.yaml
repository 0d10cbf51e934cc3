# karpenter: 1.0.5
# A private image may join, and add the taint, by itself.
# expect: custom-family-no-cluster-join-visible+12
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-1
spec:
  amiFamily: Custom
  amiSelectorTerms:
    - id: ami-0123456789abcdef0
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    #!/bin/bash
    yum install -y jq
---
# A managed family.
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-2
spec:
  amiSelectorTerms:
    - alias: al2023@v20250915
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    #!/bin/bash
    yum install -y jq
