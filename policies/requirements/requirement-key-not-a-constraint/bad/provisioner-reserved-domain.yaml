# karpenter: 0.31.0
# A Provisioner's CRD refuses no domain.
# expect: requirement-key-not-a-constraint
apiVersion: karpenter.sh/v1alpha5
kind: Provisioner
metadata:
  name: default
spec:
  providerRef: { name: default }
  requirements:
    - { key: kubernetes.io/instance-type, operator: In, values: [m5.large] }
