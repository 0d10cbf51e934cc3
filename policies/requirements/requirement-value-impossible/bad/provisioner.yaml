# karpenter: 0.31.0
# expect: requirement-value-impossible
apiVersion: karpenter.sh/v1alpha5
kind: Provisioner
metadata:
  name: default
spec:
  providerRef: { name: default }
  requirements:
    - key: karpenter.sh/capacity-type
      operator: In
      values: [reserved]
