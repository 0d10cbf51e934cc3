# karpenter: 0.37.0
# There is no reserved capacity yet, and that is why the lists differ.
# expect: requirement-value-impossible
apiVersion: karpenter.sh/v1beta1
kind: NodePool
metadata:
  name: case-1
spec:
  template:
    spec:
      nodeClassRef: { name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [spot] }
        - { key: karpenter.sh/capacity-type, operator: In, values: [reserved] }
---
# A misspelt label is why the list excludes it.
# expect: requirement-value-impossible
apiVersion: karpenter.sh/v1beta1
kind: NodePool
metadata:
  name: case-2
spec:
  template:
    metadata:
      labels:
        kubernetes.io/arch: x86_64
    spec:
      nodeClassRef: { name: default }
      requirements:
        - { key: kubernetes.io/arch, operator: In, values: [amd64] }
