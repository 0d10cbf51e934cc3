# nodeadm, with a misspelt effect.
# expect: kubelet-taint-malformed+23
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
    apiVersion: node.eks.aws/v1alpha1
    kind: NodeConfig
    spec:
      cluster:
        name: main
        apiServerEndpoint: https://main.example.com
        certificateAuthority: Q0EK
        cidr: 172.20.0.0/16
      kubelet:
        flags:
          - --register-with-taints=karpenter.sh/unregistered:NoExecute,team=ci:NoShedule
---
# nodeadm, with no effect.
# expect: kubelet-taint-malformed+22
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
    apiVersion: node.eks.aws/v1alpha1
    kind: NodeConfig
    spec:
      cluster:
        name: main
        apiServerEndpoint: https://main.example.com
        certificateAuthority: Q0EK
        cidr: 172.20.0.0/16
      kubelet:
        flags: [--node-labels=team=ci, "--register-with-taints=karpenter.sh/unregistered:NoExecute,team"]
---
# Windows, in the wrong case.
# expect: kubelet-taint-malformed+14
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
    <powershell>
    & "$env:ProgramFiles\Amazon\EKS\Start-EKSBootstrap.ps1" -EKSClusterName main -KubeletExtraArgs "--register-with-taints=karpenter.sh/unregistered:NoExecute,team=ci:noschedule"
    </powershell>
---
# The script's variable.
# expect: kubelet-taint-malformed+14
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
    KUBELET_EXTRA_ARGS="--register-with-taints=karpenter.sh/unregistered:NoExecute,team=ci"
    /etc/eks/bootstrap.sh main --kubelet-extra-args "$KUBELET_EXTRA_ARGS"
---
# Bottlerocket, with no colon.
# expect: kubelet-taint-malformed+19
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
    [settings.kubernetes]
    cluster-name = "main"
    api-server = "https://main.example.com"
    cluster-certificate = "Q0EK"
    [settings.kubernetes.node-taints]
    "karpenter.sh/unregistered" = [":NoExecute"]
    team = ["NoSchedule"]
---
# Bottlerocket, with a wrong effect.
# expect: kubelet-taint-malformed+19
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
    [settings.kubernetes]
    cluster-name = "main"
    api-server = "https://main.example.com"
    cluster-certificate = "Q0EK"
    [settings.kubernetes.node-taints]
    "karpenter.sh/unregistered" = [":NoExecute"]
    team = ["ci:NoSchedule", "ci:Noexecute"]
