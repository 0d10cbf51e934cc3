# karpenter: 0.37.0
# Windows by a label.
apiVersion: karpenter.sh/v1beta1
kind: NodePool
metadata:
  name: by-label
spec:
  template:
    metadata:
      labels:
        kubernetes.io/os: windows
    spec:
      nodeClassRef: { name: default }
      requirements:
        - { key: node.kubernetes.io/instance-type, operator: In, values: [t3.medium] }
      kubelet: { maxPods: 30 }
---
# Windows by exclusion.
apiVersion: karpenter.sh/v1beta1
kind: NodePool
metadata:
  name: by-exclusion
spec:
  template:
    spec:
      nodeClassRef: { name: default }
      requirements:
        - { key: node.kubernetes.io/instance-type, operator: In, values: [t3.medium] }
        - { key: kubernetes.io/os, operator: NotIn, values: [linux] }
      kubelet: { maxPods: 30 }
