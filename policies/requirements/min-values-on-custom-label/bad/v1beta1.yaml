# karpenter: 0.37.0
# expect: min-values-on-custom-label
apiVersion: karpenter.sh/v1beta1
kind: NodePool
metadata:
  name: general
spec:
  template:
    spec:
      nodeClassRef: { name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
        - { key: team, operator: In, values: [a, b], minValues: 2 }
