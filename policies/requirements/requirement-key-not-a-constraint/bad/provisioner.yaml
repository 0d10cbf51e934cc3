# karpenter: 0.31.0
# expect: requirement-key-not-a-constraint
apiVersion: karpenter.sh/v1alpha5
kind: Provisioner
metadata:
  name: default
spec:
  providerRef: { name: default }
  requirements:
    - key: instance-type
      operator: In
      values: [m5.large]
