# An architecture.
# expect: requirement-value-impossible
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-1
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - key: kubernetes.io/arch
          operator: In
          values: [arm]
---
# A system.
# expect: requirement-value-impossible
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-2
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - key: kubernetes.io/os
          operator: In
          values: [bottlerocket]
---
# A region as a zone.
# expect: requirement-value-impossible
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-3
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - key: topology.kubernetes.io/zone
          operator: In
          values: [us-east-1]
---
# A family as a type.
# expect: requirement-value-impossible
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-4
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - key: node.kubernetes.io/instance-type
          operator: In
          values: [m5]
---
# A category as a family.
# expect: requirement-value-impossible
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
          values: [m, c]
---
# A family as a category.
# expect: requirement-value-impossible
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-6
spec:
  template:
    spec:
      nodeClassRef: { group: eks.amazonaws.com, kind: NodeClass, name: default }
      requirements:
        - key: eks.amazonaws.com/instance-category
          operator: In
          values: [m5]
---
# Upper case.
# expect: requirement-value-impossible
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-7
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - key: karpenter.k8s.aws/instance-size
          operator: In
          values: [XLarge]
---
# Not a whole number.
# expect: requirement-value-impossible
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-8
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - key: karpenter.k8s.aws/instance-generation
          operator: In
          values: [5th]
---
# Memory with a unit, and in GiB.
# expect: requirement-value-impossible
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-9
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - key: karpenter.k8s.aws/instance-memory
          operator: In
          values: [16Gi, "32"]
---
# A bound in GiB.
# expect: requirement-value-impossible
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-10
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - key: karpenter.k8s.aws/instance-memory
          operator: Lt
          values: ["64"]
---
# A label.
# expect: requirement-value-impossible
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-11
spec:
  template:
    metadata:
      labels: { kubernetes.io/arch: x86_64 }
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
