# Each exclusion takes one type.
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
        - { key: node.kubernetes.io/instance-type, operator: In, values: [m5.large, r5.large, m5a.large, m5.xlarge, c5.large, m4.large], minValues: 2 }
        - { key: node.kubernetes.io/instance-type, operator: NotIn, values: [r5.large] }
        - { key: karpenter.k8s.aws/instance-family, operator: NotIn, values: [m5a] }
        - { key: karpenter.k8s.aws/instance-size, operator: NotIn, values: [xlarge] }
        - { key: karpenter.k8s.aws/instance-category, operator: NotIn, values: [c] }
        - { key: karpenter.k8s.aws/instance-generation, operator: NotIn, values: ["4"] }
---
# The sizes and the generations each take one.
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
        - { key: node.kubernetes.io/instance-type, operator: In, values: [m5.large, m5.xlarge, m6i.large], minValues: 2 }
        - { key: karpenter.k8s.aws/instance-size, operator: In, values: [large] }
        - { key: karpenter.k8s.aws/instance-generation, operator: In, values: ["5"] }
---
# A bound takes the older family, and a family has no size to judge.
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
        - { key: karpenter.k8s.aws/instance-family, operator: In, values: [m5, m6i], minValues: 2 }
        - { key: karpenter.k8s.aws/instance-generation, operator: Gt, values: ["5"] }
        - { key: karpenter.k8s.aws/instance-size, operator: In, values: [large] }
---
# Each label takes two types.
# expect: min-values-unreachable
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-4
spec:
  template:
    metadata:
      labels:
        karpenter.k8s.aws/instance-size: large
        karpenter.k8s.aws/instance-category: m
        karpenter.k8s.aws/instance-generation: "5"
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: node.kubernetes.io/instance-type, operator: In, values: [m5.large, m5.xlarge, m5.2xlarge, c5.large, r5.large, m6i.large, m7i.large], minValues: 2 }
---
# A label takes the other families.
# expect: min-values-unreachable
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-5
spec:
  template:
    metadata:
      labels:
        karpenter.k8s.aws/instance-family: m5
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: node.kubernetes.io/instance-type, operator: In, values: [m5.large, m5a.large, m5n.large], minValues: 2 }
---
# A label leaves one of the types that give the families.
# expect: min-values-unreachable
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-6
spec:
  template:
    metadata:
      labels:
        node.kubernetes.io/instance-type: m5.large
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: node.kubernetes.io/instance-type, operator: In, values: [m5.large, c5.large] }
        - { key: karpenter.k8s.aws/instance-family, operator: Exists, minValues: 2 }
---
# An exclusion thins a list that holds no names.
# expect: min-values-unreachable
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-7
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: topology.kubernetes.io/zone, operator: In, values: [us-east-1a, us-east-1b], minValues: 2 }
        - { key: topology.kubernetes.io/zone, operator: NotIn, values: [us-east-1b] }
---
# Auto Mode has two architectures as well.
# expect: min-values-unreachable
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-8
spec:
  template:
    spec:
      nodeClassRef: { group: eks.amazonaws.com, kind: NodeClass, name: default }
      requirements:
        - { key: kubernetes.io/arch, operator: Exists, minValues: 3 }
