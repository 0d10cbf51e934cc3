# No list bounds the families.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-1
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - key: karpenter.k8s.aws/instance-category
          operator: In
          values: [c, m, r]
        - key: karpenter.k8s.aws/instance-family
          operator: Exists
          minValues: 10
        - key: karpenter.k8s.aws/instance-family
          operator: NotIn
          values: [t2]
---
# The API server refuses this.
# expect: constraint-violated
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
          operator: In
          values: [m5]
          minValues: 2
---
# Nothing is left at all.
# expect: requirements-contradict
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-4
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - key: karpenter.k8s.aws/instance-family
          operator: In
          values: [m5, m6i]
          minValues: 2
        - key: karpenter.k8s.aws/instance-category
          operator: In
          values: [c]
