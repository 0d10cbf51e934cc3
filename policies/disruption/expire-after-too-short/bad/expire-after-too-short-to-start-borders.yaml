# The parts add up to more.
# expect: expire-after-too-short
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
      expireAfter: 10m301s
