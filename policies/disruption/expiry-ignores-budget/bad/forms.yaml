# Half of every hour.
# expect: expiry-ignores-budget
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
    consolidateAfter: 1m
    budgets:
      - { nodes: 10% }
      - { nodes: "0", schedule: "@hourly", duration: 30m }
---
# A schedule without its duration is not a budget for all hours.
# expect: expiry-ignores-budget, constraint-violated
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-2
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
  disruption:
    consolidateAfter: 1m
    budgets:
      - { nodes: 10% }
      - { nodes: "0", schedule: "@daily" }
---
# Nor is a duration without its schedule.
# expect: expiry-ignores-budget, constraint-violated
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
      - { nodes: 10% }
      - { nodes: "0", duration: 8h }
