# The AWS provider launches them.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-1
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - key: node.kubernetes.io/instance-type
          operator: In
          values: [t3.small]
---
# Excluded, or under another key.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-2
spec:
  template:
    spec:
      nodeClassRef: { group: eks.amazonaws.com, kind: NodeClass, name: default }
      requirements:
        - key: eks.amazonaws.com/instance-size
          operator: NotIn
          values: [small]
        - key: tier
          operator: In
          values: [small]
        - key: eks.amazonaws.com/instance-cpu
          operator: In
          values: ["1", "2"]
