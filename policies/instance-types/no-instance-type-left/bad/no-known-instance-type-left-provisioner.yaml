# karpenter: 0.31.0
# The architecture defaults to amd64.
# expect: no-known-instance-type-left
apiVersion: karpenter.sh/v1alpha5
kind: Provisioner
metadata:
  name: default
spec:
  providerRef: { name: default }
  requirements:
    - { key: karpenter.k8s.aws/instance-family, operator: In, values: [c7g, m7g] }
