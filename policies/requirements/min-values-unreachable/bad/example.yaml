# expect: min-values-unreachable
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: default
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - key: node.kubernetes.io/instance-type
          operator: In
          values: [m5.large, c5.large]
        - key: karpenter.k8s.aws/instance-family
          operator: Exists
          minValues: 5
