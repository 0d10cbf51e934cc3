# karpenter: 0.31.0
# expect: requirements-contradict
apiVersion: karpenter.sh/v1alpha5
kind: Provisioner
metadata:
  name: default
spec:
  providerRef: { name: default }
  requirements:
    - key: karpenter.k8s.aws/instance-family
      operator: In
      values: [m5]
    - key: karpenter.k8s.aws/instance-category
      operator: In
      values: [c, r]
