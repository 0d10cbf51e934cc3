apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: default
spec:
  amiFamily: Custom
  amiSelectorTerms:
    - id: ami-0123456789abcdef0
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    #!/bin/bash
    /etc/eks/bootstrap.sh main --kubelet-extra-args "--register-with-taints=karpenter.sh/unregistered:NoExecute --node-labels=karpenter.sh/do-not-sync-taints=true"
---
# An Auto Mode pool's class is another object of that name.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: auto
spec:
  template:
    spec:
      nodeClassRef: { group: eks.amazonaws.com, kind: NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
      taints: [{ key: team, value: ci, effect: NoSchedule }]
---
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: managed
spec:
  amiSelectorTerms:
    - alias: al2023@v20250915
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    apiVersion: node.eks.aws/v1alpha1
    kind: NodeConfig
    spec:
      kubelet:
        flags: ["--node-labels=karpenter.sh/do-not-sync-taints=true"]
---
# Karpenter writes the pool's taints into a managed family's user data.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: managed
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: managed }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
      taints: [{ key: team, value: ci, effect: NoSchedule }]
---
# expect: custom-unregistered-taint-missing+12
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: unregistered
spec:
  amiFamily: Custom
  amiSelectorTerms:
    - id: ami-0123456789abcdef0
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    #!/bin/bash
    /etc/eks/bootstrap.sh main --kubelet-extra-args "--register-with-taints=team=ci:NoSchedule --node-labels=karpenter.sh/do-not-sync-taints=true"
---
# The missing taint is the one that other rules are about.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: unregistered
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: unregistered }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
      taints: [{ key: team, value: ci, effect: NoSchedule }]
      startupTaints: [{ key: karpenter.sh/unregistered, effect: NoExecute }]
