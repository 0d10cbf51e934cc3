# karpenter: 0.37.0
# expect: min-values-unreachable
apiVersion: karpenter.sh/v1beta1
kind: NodePool
metadata:
  name: default
spec:
  template:
    spec:
      nodeClassRef: { name: default }
      requirements:
        - key: kubernetes.io/arch
          operator: Exists
          minValues: 3
