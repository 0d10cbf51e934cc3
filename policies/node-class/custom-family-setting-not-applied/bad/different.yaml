# More pods.
# expect: custom-family-setting-not-applied+13
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: case-1
spec:
  amiFamily: Custom
  amiSelectorTerms:
    - alias: bottlerocket@v1.47.0
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  kubelet:
    maxPods: 58
  userData: |
    [settings.kubernetes]
    api-server = "https://main.example.com"
    cluster-certificate = "Y2VydGlmaWNhdGU="
    cluster-name = "main"
    max-pods = 110

    [settings.kubernetes.node-taints]
    "karpenter.sh/unregistered" = [":NoExecute"]
---
# Fewer pods for each core.
# expect: custom-family-setting-not-applied+13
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
  kubelet:
    podsPerCore: 8
  userData: |
    #!/bin/bash
    /etc/eks/bootstrap.sh main \
      --kubelet-extra-args '--register-with-taints=karpenter.sh/unregistered:NoExecute --pods-per-core=4'
---
# expect: custom-family-setting-not-applied+13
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
  kubelet:
    kubeReserved: { cpu: 200m }
  userData: |
    #!/bin/bash
    /etc/eks/bootstrap.sh main \
      --kubelet-extra-args '--register-with-taints=karpenter.sh/unregistered:NoExecute --kube-reserved=cpu=100m'
---
# expect: custom-family-setting-not-applied+13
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
  kubelet:
    kubeReserved: { memory: 1Gi }
  userData: |
    #!/bin/bash
    /etc/eks/bootstrap.sh main \
      --kubelet-extra-args '--register-with-taints=karpenter.sh/unregistered:NoExecute --kube-reserved=memory=2Gi'
---
# expect: custom-family-setting-not-applied+13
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
  kubelet:
    systemReserved: { cpu: 200m }
  userData: |
    #!/bin/bash
    /etc/eks/bootstrap.sh main \
      --kubelet-extra-args '--register-with-taints=karpenter.sh/unregistered:NoExecute --system-reserved=cpu=100m'
---
# expect: custom-family-setting-not-applied+13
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
  kubelet:
    systemReserved: { memory: 1Gi }
  userData: |
    #!/bin/bash
    /etc/eks/bootstrap.sh main \
      --kubelet-extra-args '--register-with-taints=karpenter.sh/unregistered:NoExecute --system-reserved=memory=2Gi'
