# The CRD of v1beta1 was never tightened.
# expect: duration-undecodable, api-version-removed
apiVersion: karpenter.sh/v1beta1
kind: NodePool
metadata:
  name: default
spec:
  template:
    spec:
      nodeClassRef: { name: default }
      requirements:
        - { key: karpenter.sh/capacity-type, operator: In, values: [on-demand] }
  disruption: { expireAfter: 24h7d }
