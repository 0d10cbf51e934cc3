# karpenter: 0.31.0
# expect: requirement-value-never-matches
apiVersion: karpenter.sh/v1alpha5
kind: Provisioner
metadata:
  name: default
spec:
  providerRef: { name: default }
  requirements:
    - key: karpenter.k8s.aws/instance-category
      operator: NotIn
      values: [t3]
