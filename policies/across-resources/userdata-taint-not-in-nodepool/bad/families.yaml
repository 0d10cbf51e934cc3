# expect: al2023-taints-flag-replaces-pool-taints+16
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: flag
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
        flags: ["--register-with-taints=karpenter.sh/unregistered:NoExecute,team=ci:NoSchedule"]
---
# nodeadm passes the flag on, and it replaces Karpenter's list.
# expect: userdata-taint-not-in-nodepool
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: flag
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: flag }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
---
# The same value and effect, under another key.
# expect: userdata-taint-not-in-nodepool
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: other-key
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: flag }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
      taints: [{ key: owner, value: ci, effect: NoSchedule }]
---
# An Auto Mode pool's class is another object of that name.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: auto
spec:
  template:
    spec:
      nodeClassRef: { group: eks.amazonaws.com, kind: NodeClass, name: flag }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
---
# expect: userdata-taints-discarded+20
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: list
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
        config:
          registerWithTaints:
            - key: karpenter.sh/unregistered
              effect: NoExecute
            - key: team
              value: ci
              effect: NoSchedule
---
# Karpenter replaces the list, so the node never gets the taint.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: list
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: list }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
---
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: al2
spec:
  amiFamily: AL2
  amiSelectorTerms:
    - id: ami-0123456789abcdef0
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    #!/bin/bash
    echo "nodes run without --register-with-taints=team=ci:NoSchedule"
---
# On AL2, Karpenter writes the flags.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: al2
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: al2 }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
