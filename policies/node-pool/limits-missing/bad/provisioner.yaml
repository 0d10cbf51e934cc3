# karpenter: 0.31.0
# expect: limits-missing
apiVersion: karpenter.sh/v1alpha5
kind: Provisioner
metadata:
  name: default
spec:
  providerRef: { name: default }
  ttlSecondsAfterEmpty: 30
