# The plain form.
# expect: budget-unlimited-outside-window
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-1
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
  disruption:
    consolidateAfter: 5m
    budgets:
      - nodes: "10%"
        schedule: "0 2 * * sat"
        duration: 4h
---
# It depends on the date.
# expect: budget-cap-depends-on-date
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-4
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
  disruption:
    consolidateAfter: 5m
    budgets:
      - nodes: "1"
        schedule: "0 0 1 * *"
        duration: 744h
