# A family has many sizes.
# expect: min-values-above-instance-types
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
          values: [m5]
          minValues: 1
        - key: karpenter.k8s.aws/instance-size
          operator: Exists
          minValues: 3
        - key: kubernetes.io/arch
          operator: Exists
          minValues: 2
        - key: karpenter.sh/capacity-type
          operator: Exists
          minValues: 3
