# karpenter: 0.37.0
# expect: capacity-type-unconstrained
apiVersion: karpenter.sh/v1beta1
kind: NodePool
metadata:
  name: default
spec:
  template:
    spec:
      nodeClassRef: { name: default }
      requirements: []
