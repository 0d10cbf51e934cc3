# One generation.
# expect: min-values-above-distinct-values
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
          values: [m5.large, m5.xlarge, c5.large, c5.xlarge]
        - key: karpenter.k8s.aws/instance-generation
          operator: Exists
          minValues: 2
---
# Two sizes.
# expect: min-values-above-distinct-values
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
          values: [m5.large, m5.xlarge, c5.large, c5.xlarge]
        - key: karpenter.k8s.aws/instance-size
          operator: Exists
          minValues: 3
---
# One category.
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
        - key: karpenter.k8s.aws/instance-family
          operator: In
          values: [m5, m6i]
        - key: karpenter.k8s.aws/instance-category
          operator: Exists
          minValues: 2
