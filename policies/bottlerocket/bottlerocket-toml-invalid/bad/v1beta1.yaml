# karpenter: 0.37.0
# expect: bottlerocket-toml-invalid+14
apiVersion: karpenter.k8s.aws/v1beta1
kind: EC2NodeClass
metadata:
  name: default
spec:
  amiFamily: Bottlerocket
  amiSelectorTerms:
    - id: ami-0123456789abcdef0
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    #!/bin/bash
    sysctl -w vm.max_map_count=262144
---
# A quoted number. The setting that would be dropped no longer matters.
# expect: bottlerocket-toml-invalid+14
apiVersion: karpenter.k8s.aws/v1beta1
kind: EC2NodeClass
metadata:
  name: case-2
spec:
  amiFamily: Bottlerocket
  amiSelectorTerms:
    - id: ami-0123456789abcdef0
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    [settings.kubernetes]
    registry-qps = "20"
    standalone-mode = false
---
# A label that is no string. The misspelt setting no longer matters.
# expect: bottlerocket-toml-invalid+16
apiVersion: karpenter.k8s.aws/v1beta1
kind: EC2NodeClass
metadata:
  name: case-3
spec:
  amiFamily: Bottlerocket
  amiSelectorTerms:
    - id: ami-0123456789abcdef0
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    [settings.kubernetes]
    registry-qqs = 20
    [settings.kubernetes.node-labels]
    spot = true
