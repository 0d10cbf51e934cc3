# No RAID0.
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-1
spec:
  amiSelectorTerms:
    - alias: bottlerocket@v1.21.1
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
---
# An unknown release.
apiVersion: karpenter.k8s.aws/v1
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
  instanceStorePolicy: RAID0
---
# Custom writes no settings.
# expect: custom-family-setting-not-applied+12
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-3
spec:
  amiFamily: Custom
  amiSelectorTerms:
    - alias: bottlerocket@v1.21.1
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  instanceStorePolicy: RAID0
  userData: |
    [settings.kubernetes]
    api-server = "https://main.example.com"
    cluster-certificate = "Y2VydGlmaWNhdGU="
    cluster-name = "main"

    [settings.kubernetes.node-taints]
    "karpenter.sh/unregistered" = [":NoExecute"]
---
# Karpenter ignores a name beside a parameter.
# expect: ami-ssm-parameter-not-alone
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-4
spec:
  amiFamily: Bottlerocket
  amiSelectorTerms:
    - { ssmParameter: /platform/ami, name: bottlerocket-aws-k8s-1.27-x86_64-v1.15.0-c9af43ad }
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  instanceStorePolicy: RAID0
