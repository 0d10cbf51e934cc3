# karpenter: 0.31.0
# expect: no-instance-type-left
apiVersion: karpenter.sh/v1alpha5
kind: Provisioner
metadata:
  name: default
spec:
  providerRef: { name: default }
  requirements:
    - { key: karpenter.k8s.aws/instance-family, operator: In, values: [c7g, m7g] }
    - { key: kubernetes.io/arch, operator: In, values: [amd64] }
