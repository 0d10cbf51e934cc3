# Karpenter's own bookkeeping.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: default
  annotations: { karpenter.sh/nodepool-hash: "6821555240594823858", karpenter.sh/nodepool-hash-version: v3 }
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
