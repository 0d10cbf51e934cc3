# karpenter: 0.37.0
# Before 1.0 nothing removes it.
# expect: unregistered-taint-in-nodepool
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
      startupTaints:
        - key: karpenter.sh/unregistered
          effect: NoExecute
