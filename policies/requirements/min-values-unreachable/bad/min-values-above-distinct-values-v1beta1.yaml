# karpenter: 0.37.0
# expect: min-values-above-distinct-values
apiVersion: karpenter.sh/v1beta1
kind: NodePool
metadata:
  name: default
spec:
  template:
    spec:
      nodeClassRef: { name: default }
      requirements:
        - key: karpenter.k8s.aws/instance-family
          operator: In
          values: [m5, m5]
          minValues: 2
