# The third family may be new.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-1
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
        - { key: karpenter.k8s.aws/instance-family, operator: In, values: [c7g, m7g, m12g], minValues: 3 }
        - { key: kubernetes.io/arch, operator: In, values: [arm64] }
---
# Nothing is left at all.
# expect: no-instance-type-left
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-4
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
        - { key: karpenter.k8s.aws/instance-family, operator: In, values: [c7g, m7g], minValues: 2 }
        - { key: kubernetes.io/arch, operator: In, values: [amd64] }
