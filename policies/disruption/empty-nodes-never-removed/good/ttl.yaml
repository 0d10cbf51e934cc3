# karpenter: 0.31.0
apiVersion: karpenter.sh/v1alpha5
kind: Provisioner
metadata:
  name: default
spec:
  providerRef: { name: default }
  ttlSecondsAfterEmpty: 0
