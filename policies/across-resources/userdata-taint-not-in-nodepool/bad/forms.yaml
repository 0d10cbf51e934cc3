apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: toml
spec:
  amiFamily: Custom
  amiSelectorTerms:
    - id: ami-0123456789abcdef0
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    [settings.kubernetes]
    cluster-name = "main"
    api-server = "https://main.example.com"
    cluster-certificate = "Q0EK"
    [settings.kubernetes.node-taints]
    "karpenter.sh/unregistered" = [":NoExecute"]
    team = ["ci:NoSchedule"]
---
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: nodeadm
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
            - effect: NoSchedule
              key: team
              value: ci
---
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: harmless
spec:
  amiFamily: Custom
  amiSelectorTerms:
    - id: ami-0123456789abcdef0
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    #!/bin/bash
    /etc/eks/bootstrap.sh main --kubelet-extra-args "--register-with-taints=karpenter.sh/unregistered:NoExecute,node.kubernetes.io/not-ready:NoSchedule,readiness.k8s.io/cni:NoSchedule,busy:PreferNoSchedule,$TEAM:NoSchedule"
    # --register-with-taints=old:NoSchedule
---
# expect: userdata-taint-not-in-nodepool
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: toml
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: toml }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
---
# The node's value stays.
# expect: userdata-taint-not-in-nodepool
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: value
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: nodeadm }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
      taints: [{ key: team, value: cd, effect: NoSchedule }]
---
# Another effect.
# expect: userdata-taint-not-in-nodepool
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: effect
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: toml }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
      taints: [{ key: team, value: ci, effect: NoExecute }]
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: declared
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: nodeadm }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
      taints: [{ key: team, value: ci, effect: NoSchedule }]
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: startup
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: toml }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
      startupTaints: [{ key: team, value: ci, effect: NoSchedule }]
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: harmless
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: harmless }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
