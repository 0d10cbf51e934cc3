apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: replaced
spec:
  amiFamily: Custom
  amiSelectorTerms:
    - id: ami-0123456789abcdef0
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    apiVersion: node.eks.aws/v1alpha1
    kind: NodeConfig
    spec:
      cluster: { name: main, apiServerEndpoint: "https://main.example.com", certificateAuthority: Q0EK, cidr: 172.20.0.0/16 }
      kubelet:
        flags: ["--register-with-taints=karpenter.sh/unregistered:NoExecute"]
        config:
          registerWithTaints:
            - key: karpenter.sh/unregistered
              effect: NoExecute
            - key: team
              value: ci
              effect: NoSchedule
---
# The flag replaces the list.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: replaced
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: replaced }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
---
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: commented
spec:
  amiFamily: Custom
  amiSelectorTerms:
    - id: ami-0123456789abcdef0
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    apiVersion: node.eks.aws/v1alpha1
    kind: NodeConfig
    spec:
      cluster: { name: main, apiServerEndpoint: "https://main.example.com", certificateAuthority: Q0EK, cidr: 172.20.0.0/16 }
      kubelet:
        # flags: ["--register-with-taints=example.com/agent-not-ready:NoSchedule"]
        config:
          registerWithTaints:
            - key: karpenter.sh/unregistered
              effect: NoExecute
            - key: team
              value: ci
              effect: NoSchedule
---
# A comment registers nothing.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: commented
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: commented }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
      taints: [{ key: team, value: ci, effect: NoSchedule }]
---
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: filled-in
spec:
  amiFamily: Custom
  amiSelectorTerms:
    - id: ami-0123456789abcdef0
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    #!/bin/bash
    /etc/eks/bootstrap.sh main --kubelet-extra-args "--register-with-taints=karpenter.sh/unregistered:NoExecute,team=$TEAM:NoSchedule,tier=__TIER__:NoSchedule"
---
# A variable and a placeholder may hold the declared values.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: filled-in
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: filled-in }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
      taints:
        - { key: team, value: ci, effect: NoSchedule }
        - { key: tier, value: gold, effect: NoSchedule }
---
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: placeholder
spec:
  amiFamily: Custom
  amiSelectorTerms:
    - id: ami-0123456789abcdef0
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    apiVersion: node.eks.aws/v1alpha1
    kind: NodeConfig
    spec:
      cluster: { name: main, apiServerEndpoint: "https://main.example.com", certificateAuthority: Q0EK, cidr: 172.20.0.0/16 }
      kubelet:
        config:
          registerWithTaints:
            - key: karpenter.sh/unregistered
              effect: NoExecute
            - key: team
              value: <TEAM>
              effect: NoSchedule
---
# So may a placeholder in a list.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: placeholder
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: placeholder }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
      taints: [{ key: team, value: ci, effect: NoSchedule }]
