# karpenter: 0.37.0
# expect: budget-schedule-invalid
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
      - nodes: "10%"
      - nodes: "0"
        schedule: "0 0 9 * * *"
        duration: 8h
