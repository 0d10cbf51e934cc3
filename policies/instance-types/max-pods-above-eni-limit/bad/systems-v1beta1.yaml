# karpenter: 0.32.0
# A label for Linux, and another system excluded.
# expect: max-pods-above-eni-limit
apiVersion: karpenter.sh/v1beta1
kind: NodePool
metadata:
  name: linux
spec:
  template:
    metadata:
      labels:
        kubernetes.io/os: linux
    spec:
      nodeClassRef: { name: default }
      requirements:
        - { key: node.kubernetes.io/instance-type, operator: In, values: [t3.medium] }
        - { key: kubernetes.io/os, operator: NotIn, values: [windows] }
        - { key: kubernetes.io/os, operator: Exists }
      kubelet: { maxPods: 30 }
---
# Windows by its node class, which has the same name.
apiVersion: karpenter.sh/v1beta1
kind: NodePool
metadata:
  name: windows
spec:
  template:
    spec:
      nodeClassRef: { name: windows }
      requirements:
        - { key: node.kubernetes.io/instance-type, operator: In, values: [t3.medium] }
      kubelet: { maxPods: 30 }
---
# Its startup taint shows another CNI.
apiVersion: karpenter.sh/v1beta1
kind: NodePool
metadata:
  name: other-cni
spec:
  template:
    spec:
      nodeClassRef: { name: default }
      requirements:
        - { key: node.kubernetes.io/instance-type, operator: In, values: [t3.medium] }
      kubelet: { maxPods: 30 }
      startupTaints: [{ key: node.cilium.io/agent-not-ready, effect: NoExecute }]
---
apiVersion: karpenter.k8s.aws/v1beta1
kind: EC2NodeClass
metadata:
  name: default
spec:
  amiFamily: AL2
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
---
apiVersion: karpenter.k8s.aws/v1beta1
kind: EC2NodeClass
metadata:
  name: windows
spec:
  amiFamily: Windows2022
  role: main-node
  subnetSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
  securityGroupSelectorTerms: [{ tags: { karpenter.sh/discovery: main } }]
---
# No NodePool refers to this kind, whatever its name.
apiVersion: karpenter.k8s.aws/v1alpha1
kind: AWSNodeTemplate
metadata:
  name: default
spec:
  amiFamily: Windows2022
  subnetSelector: { karpenter.sh/discovery: main }
  securityGroupSelector: { karpenter.sh/discovery: main }
