# Consolidation is off.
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
    consolidateAfter: Never
    budgets:
      - nodes: "1"
        reasons: [Drifted]
      - nodes: "1"
        schedule: "0 7-13 * * *"
        duration: 7h
---
# No node may be disrupted anyway.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-3
spec:
  template:
    metadata:
      annotations: { karpenter.sh/do-not-disrupt: "true" }
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
  disruption:
    consolidateAfter: 5m
    budgets:
      - nodes: "1"
        schedule: "0 7-13 * * *"
        duration: 7h
