# Only in a comment.
# expect: custom-unregistered-taint-missing+12
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-1
spec:
  amiFamily: Custom
  amiSelectorTerms:
    - id: ami-0123456789abcdef0
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    #!/bin/bash
    # --register-with-taints=karpenter.sh/unregistered:NoExecute
    /etc/eks/bootstrap.sh main --kubelet-extra-args '--register-with-taints=team=ci:NoSchedule'
---
# Only in a trailing comment.
# expect: custom-unregistered-taint-missing+12
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-2
spec:
  amiFamily: Custom
  amiSelectorTerms:
    - id: ami-0123456789abcdef0
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    #!/bin/bash
    /etc/eks/bootstrap.sh main --kubelet-extra-args '--register-with-taints=team=ci:NoSchedule' # and karpenter.sh/unregistered:NoExecute
---
# kubectl comes too late.
# expect: custom-unregistered-taint-missing+12
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-3
spec:
  amiFamily: Custom
  amiSelectorTerms:
    - id: ami-0123456789abcdef0
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    #!/bin/bash
    /etc/eks/bootstrap.sh main --kubelet-extra-args '--register-with-taints=team=ci:NoSchedule'
    kubectl taint nodes "$(hostname)" karpenter.sh/unregistered:NoExecute
---
# Only printed.
# expect: custom-unregistered-taint-missing+12
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-4
spec:
  amiFamily: Custom
  amiSelectorTerms:
    - id: ami-0123456789abcdef0
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    #!/bin/bash
    echo "remember karpenter.sh/unregistered"
    /etc/eks/bootstrap.sh main --kubelet-extra-args '--register-with-taints=team=ci:NoSchedule'
---
# A longer key.
# expect: custom-unregistered-taint-missing+12
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-5
spec:
  amiFamily: Custom
  amiSelectorTerms:
    - id: ami-0123456789abcdef0
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    #!/bin/bash
    /etc/eks/bootstrap.sh main --kubelet-extra-args '--register-with-taints=karpenter.sh/unregistered-soon:NoExecute'
---
# Variables elsewhere hide nothing.
# expect: custom-unregistered-taint-missing+12
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-6
spec:
  amiFamily: Custom
  amiSelectorTerms:
    - id: ami-0123456789abcdef0
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    #!/bin/bash
    /etc/eks/bootstrap.sh "$CLUSTER" --kubelet-extra-args "--node-labels=zone=$ZONE"
---
# nodeadm.
# expect: custom-unregistered-taint-missing+12
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-7
spec:
  amiFamily: Custom
  amiSelectorTerms:
    - alias: al2023@v20250915
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    apiVersion: node.eks.aws/v1alpha1
    kind: NodeConfig
    spec:
      cluster:
        name: main
        apiServerEndpoint: https://main.example.com
        certificateAuthority: Q0EK
        cidr: 172.20.0.0/16
---
# Bottlerocket.
# expect: custom-unregistered-taint-missing+12
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-8
spec:
  amiFamily: Custom
  amiSelectorTerms:
    - name: bottlerocket-aws-k8s-1.33-x86_64-v1.47.0-*
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    [settings.kubernetes]
    cluster-name = "main"
    api-server = "https://main.example.com"
    cluster-certificate = "Q0EK"
---
# Talos writes nodeTaints after registration.
# expect: custom-unregistered-taint-missing+12
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-9
spec:
  amiFamily: Custom
  amiSelectorTerms:
    - id: ami-0123456789abcdef0
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  userData: |
    version: v1alpha1
    machine:
      nodeTaints:
        karpenter.sh/unregistered: "true:NoExecute"
    cluster:
      controlPlane:
        endpoint: https://main.example.com:6443
