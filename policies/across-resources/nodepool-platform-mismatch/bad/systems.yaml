apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: windows
spec:
  amiSelectorTerms:
    - alias: windows2022@latest
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
---
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: bottlerocket
spec:
  amiSelectorTerms:
    - alias: bottlerocket@v1.47.0
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
---
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: custom
spec:
  amiFamily: Custom
  amiSelectorTerms:
    - id: ami-0123456789abcdef0
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    #!/bin/bash
    /etc/eks/bootstrap.sh main --kubelet-extra-args "--register-with-taints=karpenter.sh/unregistered:NoExecute"
---
# Excluding Linux leaves Windows.
# expect: nodepool-platform-mismatch
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: not-linux
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: bottlerocket }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
        - { key: kubernetes.io/os, operator: NotIn, values: [linux] }
---
# Custom counts as Linux, whatever the image.
# expect: nodepool-platform-mismatch
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: custom
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: custom }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
        - { key: kubernetes.io/os, operator: In, values: [windows] }
---
# Excluding Windows leaves Linux.
# expect: nodepool-platform-mismatch
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: not-windows
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: windows }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
        - { key: kubernetes.io/os, operator: NotIn, values: [windows] }
---
# A template's label acts as a requirement.
# expect: nodepool-platform-mismatch
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: labelled
spec:
  template:
    metadata:
      labels: { kubernetes.io/os: linux }
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: windows }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
---
# So does this one.
# expect: nodepool-platform-mismatch
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: labelled-windows
spec:
  template:
    metadata:
      labels: { kubernetes.io/os: windows }
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: bottlerocket }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
---
# This label matches.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: matching
spec:
  template:
    metadata:
      labels: { kubernetes.io/os: windows }
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: windows }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
