# karpenter: 1.15.3
# A budget without reasons limits repair too.
# expect: budget-always-zero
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
      - { nodes: "0" }
      - { nodes: "1", reasons: [Unhealthy] }
---
# Also in a window.
# expect: budget-window-never-opens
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
      - { nodes: "0", schedule: "0 8 * * *", duration: 4h }
      - { nodes: "1", reasons: [Unhealthy], schedule: "0 9 * * *", duration: 1h }
      - { nodes: 10% }
---
# The zero budget names repair.
# expect: budget-always-zero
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
      - { nodes: "0", reasons: [Unhealthy] }
      - { nodes: "1", reasons: [Unhealthy] }
      - { nodes: 10% }
---
# The other reasons are enough.
# expect: budget-always-zero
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
    consolidateAfter: 1m
    budgets:
      - { nodes: "0", reasons: [Drifted] }
      - { nodes: "1", reasons: [Drifted] }
      - { nodes: 10% }
