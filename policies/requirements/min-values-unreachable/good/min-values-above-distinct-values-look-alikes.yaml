# An exclusion is no list to count.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-1
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - key: karpenter.k8s.aws/instance-family
          operator: NotIn
          values: [t2, t2]
          minValues: 2
---
# Nothing is left at all.
# expect: requirements-contradict
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-3
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - key: karpenter.k8s.aws/instance-family
          operator: NotIn
          values: [m5]
        - key: karpenter.k8s.aws/instance-family
          operator: In
          values: [m5, m5]
          minValues: 2
