# Another gap is certain.
# expect: budget-windows-leave-gap
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: default
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
  disruption:
    consolidateAfter: 5m
    budgets:
      - nodes: "0"
        schedule: "0 0 20 12 *"
        duration: 336h
        reasons: [Drifted]
      - nodes: "1"
        schedule: "0 7-13 * * *"
        duration: 7h
---
# One hour on some days leaves a certain gap.
# expect: budget-unlimited-outside-window
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-3
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
  disruption:
    consolidateAfter: 1m
    budgets:
      - { nodes: 10%, schedule: 0 0 1-20 * *, duration: 1h }
