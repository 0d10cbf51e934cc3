# karpenter: 0.37.0
# expect: budget-cap-depends-on-date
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
        schedule: "0 0 20 12 *"
        duration: 336h
