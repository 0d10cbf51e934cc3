# One size is large enough, and the other lists are of your own labels.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-1
spec:
  template:
    spec:
      nodeClassRef: { group: eks.amazonaws.com, kind: NodeClass, name: default }
      requirements:
        - { key: eks.amazonaws.com/instance-size, operator: In, values: [small, medium] }
        - { key: example.com/profile, operator: In, values: [web.small] }
        - { key: example.com/shard, operator: In, values: ["1"] }
---
# The API server refuses an empty list.
# expect: constraint-violated
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-2
spec:
  template:
    spec:
      nodeClassRef: { group: eks.amazonaws.com, kind: NodeClass, name: default }
      requirements:
        - { key: eks.amazonaws.com/instance-size, operator: In, values: [] }
