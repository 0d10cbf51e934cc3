# The family.
# expect: requirements-contradict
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
          values: [m5.large]
        - key: karpenter.k8s.aws/instance-family
          operator: In
          values: [m5a]
---
# The size.
# expect: requirements-contradict
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-2
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - key: node.kubernetes.io/instance-type
          operator: In
          values: [t3.small, t3.micro]
        - key: karpenter.k8s.aws/instance-size
          operator: NotIn
          values: [micro, small]
---
# The generation.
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
          operator: In
          values: [g4dn, t3]
        - key: karpenter.k8s.aws/instance-generation
          operator: Gt
          values: ["4"]
---
# The category is inf.
# expect: requirements-contradict
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-4
spec:
  template:
    spec:
      nodeClassRef: { group: eks.amazonaws.com, kind: NodeClass, name: default }
      requirements:
        - key: eks.amazonaws.com/instance-family
          operator: In
          values: [inf2]
        - key: eks.amazonaws.com/instance-category
          operator: In
          values: [i]
