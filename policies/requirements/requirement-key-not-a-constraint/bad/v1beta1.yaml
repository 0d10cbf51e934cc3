# karpenter: 0.37.0
# expect: requirement-key-not-a-constraint
apiVersion: karpenter.sh/v1beta1
kind: NodePool
metadata:
  name: default
spec:
  template:
    spec:
      nodeClassRef: { name: default }
      requirements:
        - key: instance-type
          operator: In
          values: [m5.large]
