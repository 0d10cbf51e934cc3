# karpenter: 0.37.0
# expect: budget-always-zero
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
      - nodes: "0"
      - nodes: "10%"
        schedule: "0 2 * * sat"
        duration: 4h
