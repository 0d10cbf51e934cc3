# Three capacity types.
# expect: min-values-unreachable
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-1
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - key: karpenter.sh/capacity-type
          operator: Exists
          minValues: 4
---
# A label leaves one value.
# expect: min-values-unreachable
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-2
spec:
  template:
    metadata:
      labels: { topology.kubernetes.io/zone: us-east-1a }
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - key: topology.kubernetes.io/zone
          operator: Exists
          minValues: 2
---
# Another requirement thins the list.
# expect: min-values-unreachable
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
          values: [m5, c5, r5]
          minValues: 3
        - key: karpenter.k8s.aws/instance-category
          operator: In
          values: [m, c]
---
# Categories.
# expect: min-values-unreachable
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
          values: [m5]
        - key: karpenter.k8s.aws/instance-category
          operator: Exists
          minValues: 2
---
# Generations.
# expect: min-values-unreachable
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-5
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - key: karpenter.k8s.aws/instance-family
          operator: In
          values: [m5]
        - key: karpenter.k8s.aws/instance-generation
          operator: Exists
          minValues: 2
---
# Sizes.
# expect: min-values-unreachable
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-6
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - key: node.kubernetes.io/instance-type
          operator: In
          values: [m5.large]
        - key: karpenter.k8s.aws/instance-size
          operator: Exists
          minValues: 2
