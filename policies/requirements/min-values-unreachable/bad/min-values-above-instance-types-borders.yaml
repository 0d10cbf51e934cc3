# The list alone shows this one.
# expect: min-values-unreachable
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
        - { key: karpenter.k8s.aws/instance-family, operator: In, values: [c7g, m7g] }
        - { key: karpenter.k8s.aws/instance-family, operator: Exists, minValues: 3 }
---
# So do the names.
# expect: min-values-above-distinct-values
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-3
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
        - { key: node.kubernetes.io/instance-type, operator: In, values: [m5.large, m5.xlarge] }
        - { key: karpenter.k8s.aws/instance-family, operator: Exists, minValues: 2 }
