# Nothing is left, but the pool is too large for requirements-contradict.
# expect: min-values-unreachable
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: default
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: topology.kubernetes.io/zone, operator: In, values: [us-east-1a, us-east-1b], minValues: 2 }
        - { key: topology.kubernetes.io/zone, operator: In, values: [us-east-1c] }
        - { key: example.com/tier-a, operator: NotIn, values: ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12"] }
        - { key: example.com/tier-b, operator: NotIn, values: ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12"] }
        - { key: example.com/tier-c, operator: NotIn, values: ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12"] }
        - { key: example.com/tier-d, operator: NotIn, values: ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12"] }
        - { key: example.com/tier-e, operator: NotIn, values: ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12"] }
        - { key: example.com/tier-f, operator: NotIn, values: ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12"] }
        - { key: example.com/tier-g, operator: NotIn, values: ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12"] }
        - { key: example.com/tier-h, operator: NotIn, values: ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12"] }
        - { key: example.com/tier-i, operator: NotIn, values: ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12"] }
