# Bounds that leave one number.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-1
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - key: karpenter.k8s.aws/instance-cpu
          operator: Gte
          values: ["4"]
        - key: karpenter.k8s.aws/instance-cpu
          operator: Lte
          values: ["4"]
        - key: karpenter.k8s.aws/instance-cpu
          operator: In
          values: ["4"]
        - key: karpenter.k8s.aws/instance-generation
          operator: Gt
          values: ["4"]
        - key: karpenter.k8s.aws/instance-generation
          operator: Lt
          values: ["6"]
---
# A partial overlap.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-2
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - key: karpenter.k8s.aws/instance-family
          operator: In
          values: [m5, c5]
        - key: karpenter.k8s.aws/instance-family
          operator: In
          values: [c5, r5]
        - key: karpenter.k8s.aws/instance-family
          operator: NotIn
          values: [m5]
        - key: karpenter.k8s.aws/instance-size
          operator: In
          values: [large]
---
# Names that agree.
# expect: no-known-instance-type-left
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-3
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - key: node.kubernetes.io/instance-type
          operator: In
          values: [u-6tb1.metal]
        - key: karpenter.k8s.aws/instance-family
          operator: In
          values: [u-6tb1]
        - key: karpenter.k8s.aws/instance-category
          operator: In
          values: [u]
        - key: karpenter.k8s.aws/instance-generation
          operator: In
          values: ["1"]
        - key: karpenter.k8s.aws/instance-size
          operator: In
          values: [metal]
---
# A label that agrees, and no GPU.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-4
spec:
  template:
    metadata:
      labels: { team: web }
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - key: team
          operator: In
          values: [web]
        - key: team
          operator: NotIn
          values: [db]
        - key: karpenter.k8s.aws/instance-gpu-count
          operator: DoesNotExist
        - key: karpenter.k8s.aws/instance-cpu
          operator: Exists
---
# Other values are not names.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-5
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - key: team
          operator: In
          values: [m5]
        - key: karpenter.k8s.aws/instance-category
          operator: In
          values: [c]
---
# The value is the fault.
# expect: requirement-value-impossible
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-6
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - key: karpenter.k8s.aws/instance-family
          operator: In
          values: [m5.large]
        - key: karpenter.k8s.aws/instance-category
          operator: In
          values: [c]
