# The plain form.
# expect: budget-always-zero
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
    consolidateAfter: 5m
    budgets:
      - nodes: "0"
      - nodes: "10%"
        schedule: "0 2 * * sat"
        duration: 4h
