# karpenter: 0.37.0
# expect: budget-window-never-opens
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
        schedule: "0 */6 * * *"
        duration: 6h
