# karpenter: 0.31.0
# expect: tiny-instances-allowed
apiVersion: karpenter.sh/v1alpha5
kind: Provisioner
metadata:
  name: default
spec:
  providerRef: { name: default }
  requirements:
    - { key: karpenter.k8s.aws/instance-generation, operator: Gt, values: ["2"] }
