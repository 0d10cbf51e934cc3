# karpenter: 0.37.0
# expect: budget-windows-leave-gap
apiVersion: karpenter.sh/v1beta1
kind: NodePool
metadata:
  name: default
spec:
  template:
    spec:
      nodeClassRef: { name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
  disruption:
    budgets:
      - nodes: "1"
        schedule: "0 0 * * mon-sat"
        duration: 24h
