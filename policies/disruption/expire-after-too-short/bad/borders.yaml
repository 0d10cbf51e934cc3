# The graver rule has this one.
# expect: expire-after-too-short-to-start
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: case-5
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
      expireAfter: 15m
