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
            - key: example.com/agent-not-ready
              value: ci
              effect: NoSchedule
---
# An item of a list.
# expect: userdata-startup-taint-not-in-nodepool
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: nodeadm
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: nodeadm }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
---
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: known
spec:
  amiFamily: Custom
  amiSelectorTerms:
    - id: ami-0123456789abcdef0
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    #!/bin/bash
    /etc/eks/bootstrap.sh main --kubelet-extra-args "--register-with-taints=karpenter.sh/unregistered:NoExecute,node.cloudprovider.kubernetes.io/uninitialized=true:NoSchedule"
---
# Karpenter expects this one.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: known
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: known }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
