# karpenter: 0.31.0
# It defaults to the categories c, m and r.
apiVersion: karpenter.sh/v1alpha5
kind: Provisioner
metadata:
  name: default
spec:
  providerRef: { name: default }
  requirements:
    - { key: kubernetes.io/arch, operator: In, values: [amd64] }
