# A known family may gain a size.
# expect: no-known-instance-type-left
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
        - { key: karpenter.k8s.aws/instance-family, operator: In, values: [c7g, m7g] }
        - { key: karpenter.k8s.aws/instance-cpu, operator: Gt, values: ["64"] }
---
# Bandwidths get revised.
# expect: no-known-instance-type-left
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-2
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
        - { key: node.kubernetes.io/instance-type, operator: In, values: [m5.large] }
        - { key: karpenter.k8s.aws/instance-network-bandwidth, operator: Gt, values: ["50000"] }
