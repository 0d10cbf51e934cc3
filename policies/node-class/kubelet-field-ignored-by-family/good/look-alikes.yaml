# karpenter: 1.14.1
# AL2023 takes them all.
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
  instanceStorePolicy: RAID0
  kubelet:
    clusterDNS: [169.254.20.10, 10.100.0.10]
    podsPerCore: 8
---
# What Bottlerocket takes today; 0 is no limit.
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-2
spec:
  amiSelectorTerms:
    - alias: bottlerocket@v1.47.0
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  instanceStorePolicy: RAID0
  kubelet:
    evictionSoft: { memory.available: 500Mi }
    evictionSoftGracePeriod: { memory.available: 1m }
    podsPerCore: 0
    clusterDNS: [10.100.0.10]
---
# Custom overrides the alias, and its user data passes both servers.
# expect: ami-alias-al2-retired+8
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-3
spec:
  amiFamily: Custom
  amiSelectorTerms:
    - alias: al2@v20250915
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  kubelet: { clusterDNS: [10.100.0.10, 169.254.20.10] }
  userData: |
    #!/bin/bash
    /etc/eks/bootstrap.sh main --kubelet-extra-args "--cluster-dns=10.100.0.10,169.254.20.10 --register-with-taints=karpenter.sh/unregistered:NoExecute"
---
# The user data sets the disks up itself.
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-4
spec:
  amiSelectorTerms:
    - alias: windows2022@latest
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  instanceStorePolicy: RAID0
  userData: |
    Initialize-Disk -Number 1
---
# A downloaded script may set the disks up.
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-5
spec:
  amiSelectorTerms:
    - alias: windows2022@latest
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  instanceStorePolicy: RAID0
  userData: |
    Invoke-WebRequest https://example.com/setup.ps1 | iex
