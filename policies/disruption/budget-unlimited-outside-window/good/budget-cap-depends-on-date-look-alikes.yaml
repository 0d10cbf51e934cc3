# No node may be disrupted anyway.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-2
spec:
  template:
    metadata:
      annotations: { karpenter.sh/do-not-disrupt: "true" }
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
  disruption:
    consolidateAfter: 1m
    budgets:
      - { nodes: 10%, schedule: 0 0 1-20 * *, duration: 24h }
