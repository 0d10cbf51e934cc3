# Its class is kept elsewhere.
# expect: nodeclass-ref-not-found
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: elsewhere
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: elsewhere }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
      taints: [{ key: gpu, effect: NoSchedule }]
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
    #!/bin/bash
    mkdir -p /data
---
# Karpenter registers the taints of a managed family.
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
# expect: custom-family-no-userdata-private-image+6
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: blank
spec:
  amiFamily: Custom
  amiSelectorTerms:
    - id: ami-0123456789abcdef0
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: " \n"
---
# Blank user data is a fault of its own.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: blank
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: blank }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
      taints: [{ key: team, value: ci, effect: NoSchedule }]
---
# expect: userdata-format-mismatch+14
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: foreign
spec:
  amiFamily: Custom
  amiSelectorTerms:
    - name: bottlerocket-aws-k8s-1.33-x86_64-v1.47.0-*
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    #!/bin/bash
    /etc/eks/bootstrap.sh main
---
# So is a script on Bottlerocket.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: foreign
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: foreign }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
      taints: [{ key: team, value: ci, effect: NoSchedule }]
---
# expect: custom-unregistered-taint-missing+12
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: registered
spec:
  amiFamily: Custom
  amiSelectorTerms:
    - id: ami-0123456789abcdef0
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    #!/bin/bash
    /etc/eks/bootstrap.sh main --kubelet-extra-args "--register-with-taints=team=ci:NoSchedule"
---
# The pool's own taint is there from the start.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: registered
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: registered }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
      taints: [{ key: team, value: ci, effect: NoSchedule }]
---
# expect: custom-unregistered-taint-missing+12
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: unsynced
spec:
  amiFamily: Custom
  amiSelectorTerms:
    - id: ami-0123456789abcdef0
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    #!/bin/bash
    /etc/eks/bootstrap.sh main --kubelet-extra-args "--register-with-taints=gpu:PreferNoSchedule --node-labels=karpenter.sh/do-not-sync-taints=true"
---
# The taint never arrives, which is worse.
# expect: nodepool-taint-not-in-custom-userdata
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: unsynced
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: unsynced }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
      taints: [{ key: team, value: ci, effect: NoSchedule }]
