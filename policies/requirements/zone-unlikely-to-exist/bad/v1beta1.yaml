# karpenter: 0.37.0
# expect: zone-unlikely-to-exist
apiVersion: karpenter.sh/v1beta1
kind: NodePool
metadata:
  name: default
spec:
  template:
    spec:
      nodeClassRef: { name: default }
      requirements:
        - key: topology.kubernetes.io/zone
          operator: In
          values: [us-east-1q]
