# karpenter: 0.37.0
# expect: requirement-value-impossible
apiVersion: karpenter.sh/v1beta1
kind: NodePool
metadata:
  name: default
spec:
  template:
    spec:
      nodeClassRef: { name: default }
      requirements:
        - key: karpenter.sh/capacity-type
          operator: In
          values: [reserved]
